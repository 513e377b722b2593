// Names in the JSON for what has no name of its own, and how prose says each. Saved reports hold only the name.
import { code } from "./prose.js";

export const podLabel = (path: string | undefined, name: string) => `${path}: pod ${name}`;
export const declaredLabel = (configPath: string, entry: string) => `${configPath}: ${entry}`;
export const kubectlLabel = (container: string) => `kubectl in ${container}`;

export const isDeclared = (program: string) => /^\S+\.ya?ml: /.test(program);

export function describeProgram(program: string): string {
  if (isDeclared(program)) return `the config's entry ${code(program.replace(/^\S+ /, ""))}`;
  const [, container] = /^kubectl in (\S+)$/.exec(program) ?? [];
  return container ? `kubectl in the container ${code(container)}` : code(program);
}

export function describePassedOver(what: string): string {
  const [, path, pod] = /^(.+): pod (\S+)$/.exec(what) ?? [];
  return path && pod ? `the pod ${code(pod)} (started in ${code(path)})` : code(what);
}
