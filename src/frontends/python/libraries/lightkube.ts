import { both, isCall, type LibraryCall, linksOf, nameOf, type Value } from "../../../analysis/flow/value.js";
import { byPlural, ofManifests, targetNamed } from "../../source/kinds.js";
import { APPLY, type Ask, asks, type LibraryModel, type Query, type TargetChoice } from "../../source/library.js";
import { everywhere } from "../../source/request.js";
import { targetOfResource } from "../../source/target.js";

const CLIENT = String.raw`^lightkube\.[\w.]*Client\(\)`;

const VERBS: Record<string, string[]> = { replace: ["update"], apply: APPLY, set: ["patch"], wait: ["watch"] };
const OF_PODS: Record<string, string> = { log: "log", exec: "exec" };

/** A class, an object made of one, or an object that the client returned. */
function kindOf(value: Value, program: Query, depth = 0): TargetChoice[] {
  const { flow, catalog } = program;
  const links = linksOf(value);
  const calls = links.filter(isCall);
  const made = calls.find((link) => /^create_(namespaced|global)_resource$/.test(nameOf(link)));
  if (made) return byPlural(program, flow.argument(made, 0, "group"), flow.argument(made, 3, "plural"));
  const decoded = calls.find((link) => nameOf(link) === "from_dict");
  const read = calls.find(({ path }) => REQUEST.test(path));
  if (read && depth < 3)
    return flow.argument(read, 0, "res", "obj").flatMap((each) => kindOf(each, program, depth + 1));
  const [, module = "", name] = /^lightkube\.resources\.(\w+?)_v\w+\.([A-Z]\w+)/.exec(links[0]?.path ?? "") ?? [];
  if (!name) return decoded ? ofManifests(program, flow.argument(decoded, 0)) : [{}];
  const group = catalog.kinds.find(
    (kind) => kind.kind === name && kind.group.replace(/\./g, "_").startsWith(module),
  )?.group;
  return [{ target: targetNamed(catalog, name, group) }];
}

function request(call: LibraryCall, program: Query): Ask[] {
  const { flow, catalog } = program;
  const name = nameOf(call);
  const given = flow.argument(call, undefined, "namespace");
  const namespace = flow.only(given) === "*" ? everywhere : given;
  if (name in OF_PODS)
    return [{ target: targetOfResource(catalog, "", "pods"), verbs: ["get"], subresource: name, namespace }];
  return flow.argument(call, 0, "res", "obj").flatMap((value) => {
    const subresource =
      value.kind === "external" ? /\.(Status|Scale|Eviction)(\(\))?$/.exec(value.path)?.[1]?.toLowerCase() : undefined;
    const choices = kindOf(value, program).map((choice) => ({ ...choice, trail: both(choice.trail, value.trail) }));
    return asks(choices, { verbs: VERBS[name] ?? [name], subresource, namespace });
  });
}

const REQUEST = new RegExp(
  String.raw`${CLIENT}\.(get|list|watch|wait|create|replace|patch|apply|set|delete|deletecollection|log|exec)\(\)$`,
);

export const lightkube: LibraryModel = {
  owns: /^lightkube\b/,
  clients: new RegExp(`${CLIENT}$`),
  quiet:
    /^lightkube\.(resources|models|codecs|operators|types|utils)\.|Config|\.(create_\w+_resource|close|\w+Error)\(\)/,
  credentials: /^lightkube\..*KubeConfig\.from_(dict|one|server)\(\)$/,
  requests: [{ call: REQUEST, asks: request }],
};
