// kr8s and pykube have a class for each kind, whose subclasses name their own in class attributes.
import { both, type External, isCall, linksOf, nameOf, type Value } from "../../../analysis/flow/value.js";
import { groupOfApiVersion } from "../../../model/api-version.js";
import { byKind, targetNamed } from "../../source/kinds.js";
import type { Query, RequestModel, TargetChoice } from "../../source/library.js";
import { targetOfResource } from "../../source/target.js";

const BASE = /^(Namespaced)?APIObject$/;

/** The kind of the class at the start of a chain. */
export function kindOfClass(value: Value, program: Query): TargetChoice[] {
  const { flow, catalog } = program;
  const links = linksOf(value);
  const heir = value.kind === "external" ? links.find((link) => link.heir)?.heir : value;
  if (heir?.kind === "class" || heir?.kind === "instance") {
    const [versions, kinds] = [flow.field([heir], "version"), flow.field([heir], "kind")];
    const [version, endpoint] = [versions, flow.field([heir], "endpoint")].map((values) => flow.only(values));
    if (version && endpoint) return [{ target: targetOfResource(catalog, groupOfApiVersion(version), endpoint) }];
    if (kinds.length > 0) return byKind(program, versions, kinds);
    const inherited = flow.members.lineageOf(heir.of).libraries.map((base) => ({ ...base, heir: undefined }));
    return inherited.flatMap((base) => kindOfClass(base, program));
  }
  const made = links.filter(isCall).find((link) => /^(new_class|object_factory)$/.test(nameOf(link)));
  if (made) {
    const isFactory = nameOf(made) === "object_factory";
    const kinds = flow.argument(made, isFactory ? 2 : 0, "kind");
    const versions = flow.argument(made, 1, "version", "api_version");
    const [version, plural] = [versions, flow.argument(made, undefined, "plural")].map((values) => flow.only(values));
    return version && plural
      ? [{ target: targetOfResource(catalog, groupOfApiVersion(version), plural) }]
      : byKind(program, versions, kinds);
  }
  const name = links.map((link: External) => nameOf(link)).findLast((each) => /^[A-Z]/.test(each));
  return [{ target: name && !BASE.test(name) ? targetNamed(catalog, name) : undefined }];
}

/** The same for each of an argument's values. */
export const kindsOfClasses = (values: Value[], program: Query): TargetChoice[] =>
  values.flatMap((value) =>
    kindOfClass(value, program).map((choice) => ({ ...choice, trail: both(choice.trail, value.trail) })),
  );

/** A write to an object that was not traced, in a program that uses the library, is one of a kind that is not known. */
export const untracedWrites = (library: RegExp, methods: Record<string, string>): RequestModel => ({
  call: /^(\?|<operation>).*\.(create|delete|update|patch|scale|label|annotate)\(\)$/,
  asks(call, program) {
    const name = nameOf(call);
    // Dictionaries and sets have methods of the first three names, which take arguments.
    const isOthers = /^(create|delete|update)$/.test(name) && call.call.args.length > 0;
    const verbs = methods[name]?.split(" ");
    return verbs && !isOthers && program.calls(library).length > 0 ? [{ verbs }] : undefined;
  },
});
