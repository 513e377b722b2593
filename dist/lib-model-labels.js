import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  code
} from "./lib-model-install.js";

// src/model/labels.ts
var podLabel = (path, name) => `${path}: pod ${name}`;
var declaredLabel = (configPath, entry) => `${configPath}: ${entry}`;
var kubectlLabel = (container) => `kubectl in ${container}`;
var isDeclared = (program) => /^\S+\.ya?ml: /.test(program);
function describeProgram(program) {
  if (isDeclared(program)) return `the config's entry ${code(program.replace(/^\S+ /, ""))}`;
  const [, container] = /^kubectl in (\S+)$/.exec(program) ?? [];
  return container ? `kubectl in the container ${code(container)}` : code(program);
}
function describePassedOver(what) {
  const [, path, pod] = /^(.+): pod (\S+)$/.exec(what) ?? [];
  return path && pod ? `the pod ${code(pod)} (started in ${code(path)})` : code(what);
}

export {
  podLabel,
  declaredLabel,
  kubectlLabel,
  isDeclared,
  describeProgram,
  describePassedOver
};
