// From Java's classes, and the objects of them, to kinds.
import { both, type External, isCall, linksOf, nameOf, type Value } from "../../../analysis/flow/value.js";
import type { Class } from "../../../analysis/syntax/ir.js";
import type { Catalog } from "../../../rbac/catalog.js";
import type { Query, TargetChoice } from "../../source/library.js";
import { type Target, targetOfKind, targetOfResource } from "../../source/target.js";

/** Calls that give an object of the kind that they are called on, or a container of such objects. */
const KEEPS_KIND =
  /^(\[\]|get|getItems|getFirst|stream|filter|sorted|toList|collect|values|iterator|next|find(First|Any)|orElse(Throw)?|edit|toBuilder)$/;
const CONTAINER = /^(List|Set|Collection|Optional|Stream|KubernetesResourceList)$/;

/**
 * The kind with this name or plural. `hints` are words of its group, such as a package's or a chain's.
 * Without one that fits, only the core group's kind, or the only one of that name, will do.
 */
export function targetCalled(catalog: Catalog, name: string, hints: string[], isBuiltIn: boolean): Target | undefined {
  const lower = name.toLowerCase();
  const named = catalog.kinds.filter(({ kind, resource }) => kind.toLowerCase() === lower || resource === lower);
  const hintsMet = ({ group }: { group: string }) =>
    hints.filter(
      (hint) =>
        hint.length > 2 &&
        !/^(k8s|com|org|api)$/.test(hint) &&
        group
          .replaceAll("-", "")
          .split(".")
          .some((word) => word.startsWith(hint.toLowerCase())),
    ).length;
  const served = named.filter(({ subresources }) => subresources);
  const own = named.filter(({ origin }) => origin === "repository");
  const among =
    isBuiltIn && served.length > 0
      ? served
      : !isBuiltIn && own.length > 0
        ? own
        : named.filter((it) => hintsMet(it) > 0);
  const best = Math.max(...among.map(hintsMet));
  const fitting = among.filter((each) => hintsMet(each) === best);
  const found = fitting.length === 1 ? fitting[0] : fitting.find(({ group }) => group === "");
  return found && targetOfKind(catalog, found.group, found.kind);
}

/** The values of an element of a class's annotation, which it may inherit. */
export function annotated({ flow }: Query, of: Class, annotation: string, element = "value"): Value[] {
  const calls = flow.members
    .lineageOf(of)
    .classes.flatMap(({ annotations }) => annotations.flatMap((it) => flow.values(it)));
  const nearest = calls.filter(isCall).find((call) => nameOf(call) === annotation);
  return nearest ? flow.argument(nearest, undefined, element) : [];
}

function targetOfClass(program: Query, of: Class): Target | undefined {
  const { flow, catalog } = program;
  const [group, kind, plural] = ["Group", "Kind", "Plural"].map((name) => flow.only(annotated(program, of, name)));
  if (group === undefined) return undefined;
  const target = plural
    ? targetOfResource(catalog, group, plural.toLowerCase())
    : targetOfKind(catalog, group, kind ?? of.name);
  const namespaced = flow.members.lineageOf(of).libraries.some((base) => nameOf(base) === "Namespaced");
  return { namespaced, ...target, objectKind: target.objectKind ?? kind ?? of.name };
}

/** A library's class, or one that the build generates from a CRD. */
function targetOfType({ catalog }: Query, { path }: External): Target | undefined {
  const [, inPackage = "", name] = /^([\w.*]+)\.([A-Z]\w*?)(Builder|List)?(\(\))?$/.exec(path) ?? [];
  if (!name) return undefined;
  const hints = inPackage.replace(/^io\.fabric8\.(kubernetes\.)?/, "").split(".");
  const isBuiltIn = inPackage.startsWith("io.fabric8.kubernetes.");
  const target =
    targetCalled(catalog, name, hints, isBuiltIn) ??
    (inPackage === "*" ? targetCalled(catalog, name, [], true) : undefined);
  return target?.objectKind === name ? target : undefined;
}

/** `ofChain` tells the kind of what a client's call returns. */
export function kindsOf(
  program: Query,
  values: Value[],
  ofChain?: (link: External) => TargetChoice[] | undefined,
): TargetChoice[] {
  const { flow } = program;
  const known = (choices: TargetChoice[]) => (choices.some(({ target }) => target) ? choices : undefined);
  const ofValue = (value: Value, depth: number): TargetChoice[] => {
    const inAll = (inner: Value[]) => (depth > 8 ? [{}] : inner.flatMap((each) => ofValue(each, depth + 1)));
    const ofLink = (link: External): TargetChoice[] | undefined => {
      const type = link.declared ?? link;
      const held = type.kind === "external" && CONTAINER.test(nameOf(type)) ? type.typeArgs?.[0] : undefined;
      const target = targetOfType(program, link);
      const builder =
        nameOf(link) === "build" ? linksOf(link).find(({ path }) => /^[\w.*]+Builder\(\)$/.test(path)) : undefined;
      const named = isCall(link) && /^getSecondaryResource/.test(nameOf(link)) ? flow.argument(link, 0) : [];
      return (
        known(inAll(held ?? (link.declared ? [link.declared] : []))) ??
        known([{ target }]) ??
        known(
          inAll([
            ...(link.heir && !link.call && link.path.endsWith("()") ? [link.heir] : []),
            ...(builder ? [builder] : []),
            ...named,
          ]),
        ) ??
        ofChain?.(link) ??
        (KEEPS_KIND.test(nameOf(link)) && link.from ? known(inAll([link.from])) : undefined)
      );
    };
    if (value.kind === "constant" && value.value === null) return [];
    const found =
      value.kind === "class" || value.kind === "instance"
        ? [{ target: targetOfClass(program, value.of) }]
        : value.kind === "collection"
          ? inAll(flow.elements([value]))
          : ((value.kind === "external" ? ofLink(value) : undefined) ?? [{}]);
    return found.map((choice: TargetChoice) => ({ ...choice, trail: both(value.trail, choice.trail) }));
  };
  return values.flatMap((value) => ofValue(value, 0));
}
