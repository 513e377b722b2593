// One run of kubectl: what it asks for, and what it prints for the next command.

import { posix } from "node:path";
import type { Doubt, Need, Scope } from "../../model/need.js";
import { ALL_NAMESPACES, CLUSTER_SCOPED, SOMEWHERE } from "../../model/need.js";
import type { Catalog } from "../../rbac/catalog.js";
import { Arguments } from "./arguments.js";
import type { Budget } from "./budget.js";
import { ASKS_NOTHING, COMMANDS, CREATED_WITH_SUBTYPE, type KubectlCommand, type KubectlStep } from "./commands.js";
import { type KubectlObject, objectsIn, objectsNamed, typeNamed } from "./objects.js";
import { isKnown, UNKNOWN } from "./words.js";

/** A need, less its place in the script. `name` is set when it is about one object. */
export type Asked = Omit<Need, "evidence" | "callPath"> & { name?: string };

export interface Invocation {
  asked: Asked[];
  output: string;
  /** Why it may ask for more. */
  doubt?: string;
  /** All that it can ask for, whatever its unknown kinds are. Absent when there is no such bound. */
  mayAsk?: Doubt["mayAsk"];
}

interface Surroundings {
  catalog: Catalog;
  namespace: string;
  files: ReadonlyMap<string, string>;
  budget: Budget;
  stdin?: string;
}

const OTHER_IDENTITY = ["kubeconfig", "context", "token", "as", "server"];
/** Each makes requests of its own, which the table does not have. */
const UNREAD_FLAGS = ["prune", "kustomize", "raw", "from", "rm", "attach", "i"];
/** `key=value`, `key-` and a taint's `key:effect`. A name has no `=` and never ends in a dash. */
const SETTING = /=|-$|:(NoSchedule|PreferNoSchedule|NoExecute)$/;

export function invoke(argv: string[], around: Surroundings): Invocation {
  const args = new Arguments(argv);
  const unread = (doubt: string) => ({ asked: [], output: UNKNOWN, doubt });
  if (args.words.length === 0 || ASKS_NOTHING.test(args.words.join(" ")))
    return { asked: [], output: UNKNOWN, mayAsk: [] };
  if (args.has(...OTHER_IDENTITY)) return unread("it may act as another user or on another cluster");
  const name = [args.words.slice(0, 2).join(" "), args.words[0] ?? ""].find((each) => Object.hasOwn(COMMANDS, each));
  const command = name && COMMANDS[name];
  if (!command) return unread("what this command asks for is not known");

  const objects = objectsOf(name, command, args, around);
  around.budget.spend(objects.length);
  const output = outputOf(objects, args);
  const isLocal = args.has("local") || /^(client|true)$/.test(args.value("dry-run") ?? "");
  const asked = objects.flatMap((object) => {
    const steps = object.type
      ? command.steps({ args, isNamed: object.name !== undefined, resource: object.type.resource })
      : [];
    const isSent = ({ verbs }: KubectlStep) =>
      !isLocal || (!args.has("local") && verbs.every((verb) => /^(get|list)$/.test(verb)));
    return steps.filter(isSent).flatMap((step) => askedBy(step, object, args, around) ?? []);
  });
  const flag = UNREAD_FLAGS.find((each) => args.has(each));
  const mayAsk = flag ? undefined : objects.flatMap((object) => boundOn(command, object, args));
  if (objects.some(({ type }) => !type))
    return { asked, output, mayAsk, doubt: "the kind that it acts on is not known" };
  return { asked, output, mayAsk, doubt: flag && `what its flag \`${flag}\` asks for is not known` };
}

function boundOn(
  command: KubectlCommand,
  { type, name }: KubectlObject,
  args: Arguments,
): NonNullable<Doubt["mayAsk"]> {
  const resource = type?.resource ?? "*";
  // A word of unknown kind may be `TYPE` or `TYPE/NAME`.
  return (type ? [name !== undefined] : [true, false])
    .flatMap((isNamed) => command.steps({ args, isNamed, resource }))
    .map(({ on = resource, subresource, verbs }) => ({ resource: subresource ? `${on}/${subresource}` : on, verbs }));
}

function objectsOf(
  name: string,
  command: KubectlCommand,
  args: Arguments,
  { catalog, files, budget, stdin }: Surroundings,
): KubectlObject[] {
  if (args.has("filename")) {
    return args
      .all("filename")
      .flatMap((list) => list.split(","))
      .flatMap((written) => {
        const path = posix.normalize(written).replace(/\/$/, "");
        const inFolder = [...files].filter(([file]) => posix.dirname(file) === path && /\.(ya?ml|json)$/.test(file));
        const texts = inFolder.length > 0 ? inFolder.map(([, text]) => text) : [path === "-" ? stdin : files.get(path)];
        return texts.flatMap((text) => objectsIn(budget.pay(text ?? UNKNOWN), catalog));
      });
  }
  const words = args.words.slice(name.split(" ").length).filter((word) => !SETTING.test(word));
  if (name === "create") {
    const [type = "", ...rest] = words;
    return [{ type: typeNamed(type, catalog), name: rest[CREATED_WITH_SUBTYPE.includes(type) ? 1 : 0] ?? UNKNOWN }];
  }
  // Beside a selector, a word that is not known holds more flags, and no name.
  const isSelected = args.has("selector", "all", "field-selector", "all-namespaces");
  const given = words.filter((word, index) => index === 0 || !isSelected || isKnown(word));
  return objectsNamed(command.takesOne ? given.slice(0, 1) : given, catalog, command.kind);
}

function askedBy(step: KubectlStep, object: KubectlObject, args: Arguments, around: Surroundings): Asked | undefined {
  const { on, everywhere, subresource, when, ...rest } = step;
  const type = on ? typeNamed(on, around.catalog) : object.type;
  if (!type) return undefined;
  const { group, resource, objectKind, pluralGuessed, namespaced } = type;
  // A word that is not known at all may be a `--namespace`.
  const namespace =
    object.namespace ?? args.value("namespace") ?? (args.words.includes(UNKNOWN) ? UNKNOWN : around.namespace);
  const inNamespace: Scope =
    namespaced && /^[a-z\d-]+$/.test(namespace) ? { in: "namespaces", names: [namespace] } : SOMEWHERE;
  return {
    ...rest,
    ...{ group, objectKind, pluralGuessed },
    resource: subresource ? `${resource}/${subresource}` : resource,
    reason: "call",
    scope:
      namespaced === false ? CLUSTER_SCOPED : everywhere || args.has("all-namespaces") ? ALL_NAMESPACES : inNamespace,
    gate: when ? { kind: "setting", state: "unknown", when } : undefined,
    name: on ? undefined : object.name,
  };
}

/** Enough for a later command to tell the kind. */
function outputOf([first, ...others]: KubectlObject[], args: Arguments): string {
  const format = args.value("output");
  if (!first?.type?.objectKind || others.some(({ type }) => type?.resource !== first.type?.resource)) return UNKNOWN;
  const { group, resource, objectKind } = first.type;
  if (format === "name") return `${resource}.${group}/${UNKNOWN}\n`;
  // A filter on the way may rename the object or move it.
  const metadata = { name: UNKNOWN, namespace: args.words[0] === "create" ? args.value("namespace") : UNKNOWN };
  const manifest = { apiVersion: posix.join(group, "v1"), kind: objectKind, metadata };
  return format === "yaml" || format === "json" ? JSON.stringify(manifest) : UNKNOWN;
}
