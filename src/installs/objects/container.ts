import { posix } from "node:path";
import type { Container } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import type { Fields } from "../../yaml/data.js";
import { dig, fieldsOf, listOf, textMapOf, textOf, textsOf } from "../../yaml/data.js";

/** What a container's environment can draw on. */
export interface PodContext {
  /** The downward API's fields that the render shows. */
  fields: ReadonlyMap<string, string>;
  volumes: unknown[];
  configMap(name: string): Record<string, string> | undefined;
  locateConfigMap(name: string): Location | undefined;
}

type Environment = Map<string, string | null>;

const HANDLERS = [
  ["livenessProbe"],
  ["readinessProbe"],
  ["startupProbe"],
  ["lifecycle", "postStart"],
  ["lifecycle", "preStop"],
];

export function containerOf(spec: unknown, pod: PodContext, source?: Location): Container {
  const { name, image, command, args, env, envFrom, volumeMounts } = fieldsOf(spec);
  const variables: Environment = new Map();
  let hiddenEnv = false;
  for (const from of listOf(envFrom)) {
    const data = pod.configMap(textOf(dig(from, "configMapRef", "name")));
    if (!data) hiddenEnv = true;
    for (const [key, value] of Object.entries(textMapOf(data))) variables.set(textOf(dig(from, "prefix")) + key, value);
  }
  for (const variable of listOf(env).map(fieldsOf)) {
    const value = variable.valueFrom ? lookUp(variable.valueFrom, pod) : expandWhole(textOf(variable.value), variables);
    if (value !== undefined) variables.set(textOf(variable.name), value);
  }
  const files = listOf(volumeMounts).flatMap((mount) => filesAt(fieldsOf(mount), pod));
  // Only a script's lines are ever pointed at.
  const mounts = listOf(volumeMounts)
    .map(fieldsOf)
    .filter((mount) => filesAt(mount, pod).some(([, text]) => text.includes("kubectl")))
    .map((mount) => ({ source: pod.locateConfigMap(textOf(configMapOf(mount, pod).name)) }));
  const execs = HANDLERS.map((path) => textsOf(dig(spec, ...path, "exec", "command"))).filter(
    ({ length }) => length > 0,
  );
  return {
    name: textOf(name),
    image: textOf(image),
    command: textsOf(command).map((word) => expand(word, variables)),
    args: textsOf(args).map((word) => expand(word, variables)),
    ...(execs.length > 0 && { execs }),
    env: Object.fromEntries(variables),
    ...(hiddenEnv && { hiddenEnv }),
    ...(files.length > 0 && { files: Object.fromEntries(files) }),
    ...(mounts.length > 0 && { mounts }),
    source,
  };
}

function configMapOf({ name }: Fields, { volumes }: PodContext): Fields {
  const volume = volumes.find((each) => dig(each, "name") === name);
  return fieldsOf(dig(volume, "configMap"));
}

function filesAt(mount: Fields, pod: PodContext): [path: string, text: string][] {
  const { mountPath, subPath } = mount;
  const source = configMapOf(mount, pod);
  const data = pod.configMap(textOf(source.name)) ?? {};
  const items = source.items
    ? listOf(source.items).map(fieldsOf)
    : Object.keys(data).map((key) => ({ key, path: key }));
  return items.flatMap(({ key, path }): [string, string][] => {
    const text = Object.hasOwn(data, textOf(key)) ? data[textOf(key)] : undefined;
    if (text === undefined || (subPath && subPath !== path)) return [];
    return [[posix.join(textOf(mountPath), subPath ? "" : textOf(path)), text]];
  });
}

/** `null` is a value that the render does not show; `undefined` leaves the variable unset. */
function lookUp(valueFrom: unknown, pod: PodContext): string | null | undefined {
  const reference = fieldsOf(dig(valueFrom, "configMapKeyRef"));
  const data = pod.configMap(textOf(reference.name));
  if (!data) return pod.fields.get(textOf(dig(valueFrom, "fieldRef", "fieldPath"))) ?? null;
  const key = textOf(reference.key);
  if (Object.hasOwn(data, key)) return data[key];
  return reference.optional ? undefined : null;
}

const REFERENCE = /\$\$|\$\(([^()]+)\)/g;
const MAX_VALUE_CHARACTERS = 100_000;

function expand(text: string, variables: Environment): string {
  let room = MAX_VALUE_CHARACTERS;
  return text.replace(REFERENCE, (written, name?: string) => {
    const value = name === undefined ? "$" : (variables.get(name) ?? written);
    room -= value.length;
    return room < 0 ? written : value;
  });
}

function expandWhole(text: string, variables: Environment): string | null {
  const hasUnknownPart = [...text.matchAll(REFERENCE)].some(([, name]) => name && variables.get(name) === null);
  return hasUnknownPart ? null : expand(text, variables);
}
