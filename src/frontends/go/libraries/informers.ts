import { ALWAYS, any, type Condition } from "../../../analysis/conditions/condition.js";
import type { Context } from "../../../analysis/flow/context.js";
import { ALL_NAMESPACES } from "../../../model/need.js";
import { asking, type ScopeResolver, somewhere, WATCH } from "../../source/request.js";
import { generatedTarget, ofUnknownGroup, pathsBehind } from "../clients/generated.js";
import { type GoLibraryCall, present } from "../code/code.js";
import type { FoundObject } from "../kinds/objects.js";
import type { GoValue } from "../language/flow/value.js";
import type { GoLibraryModel, Pass, RequestSpec } from "../pass.js";

const VERSION = /^V\d+((alpha|beta)\d*)?$/;
const FACTORY = /[iI]nformers?(\/\w+)*\.\w*SharedInformerFactory\w*$/;
const INFORMER_CONSTRUCTOR =
  /informers\/(?:\w+\/)*?(\w+)\/v\w+\.New(?:Typed)?(?:Filtered)?(\w+)Informer(?:WithOptions)?$/;

/** The namespace that a factory was made for. */
function placeOfFactory(pass: Pass, factories: GoValue[]): ScopeResolver {
  const { code } = pass;
  const made = present(factories).map((value) => code.sourceOf(value));
  const [only, ...others] = made;
  if (!only?.qualified || others.some((each) => each?.call !== only.call)) return somewhere;
  if (only.name.includes("Filtered")) return pass.places.ofNamespace(code.argument(only, 2), true);
  const options = present(code.rest(only, 2)).map((option) => code.sourceOf(option));
  if (!options.every((option) => option && /^With(Namespace|Transform|CustomResyncConfig)$/.test(option.name)))
    return somewhere;
  const namespaces = options.flatMap((option) => (option?.name === "WithNamespace" ? code.argument(option, 0) : []));
  return namespaces.length > 0 ? pass.places.ofNamespace(namespaces, true) : () => ALL_NAMESPACES;
}

/** A factory sends nothing until it is started. */
function started({ code, conditions }: Pass, factories: GoValue[]): Condition {
  const startsOf = (factory: GoValue) =>
    code.methodCalls("Start").filter((start) => code.receiverValues(start).some(({ expr }) => expr === factory.expr));
  const starts = present(factories).map((factory) => (factory.kind === "result" ? startsOf(factory) : []));
  if (starts.length === 0 || starts.some((each) => each.length === 0)) return ALWAYS;
  return any(starts.flat().map(({ call }) => conditions.at(call, code.anywhere)));
}

const watching = (pass: Pass, factories: GoValue[]): RequestSpec[] => [
  {
    ask: asking("watch", WATCH, placeOfFactory(pass, factories)),
    condition: started(pass, factories),
    client: factories,
  },
];

/** `factory.Apps().V1().Deployments()`, which starts watching once its `Informer` or `Lister` is asked for. */
export const typedInformers: GoLibraryModel = (pass) => {
  const { code, kinds } = pass;
  const chainsOf = (found: GoLibraryCall) =>
    code.previous(found).flatMap((resource) =>
      code
        .previous(resource)
        .filter(({ name }) => VERSION.test(name))
        .flatMap((version) => code.previous(version).map((group) => ({ resource, group }))),
    );
  const targetOf = ({ resource, group }: ReturnType<typeof chainsOf>[number]): FoundObject =>
    generatedTarget(kinds, {
      matches: (kind) => kind.resource === resource.name.toLowerCase(),
      label: group.name,
      paths: pathsBehind(code, group),
    }) ??
    kinds.ofAccessor(group.name, resource.name) ??
    ofUnknownGroup(resource.name);
  return code
    .methodCalls("Informer", "TypedInformer", "Lister")
    .filter((found) => chainsOf(found).length > 0)
    .map((found) =>
      pass.resolveCall(
        found.call,
        (context) => chainsOf({ ...found, context }).map(targetOf),
        (_, { context }) =>
          watching(
            pass,
            chainsOf({ ...found, context }).flatMap(({ group }) => code.receiverValues(group)),
          ),
      ),
    );
};

/** `factory.ForResource(gvr)` on typed, dynamic and metadata factories. */
export const genericInformers: GoLibraryModel = (pass) => {
  const { code } = pass;
  return code
    .methodCalls("ForResource")
    .filter((found) => found.call.args.length === 1 && pathsBehind(code, found).some((path) => FACTORY.test(path)))
    .map((found) =>
      pass.resolveCall(
        found.call,
        (context) => {
          // One helper may serve several factories, each with a scope and a start of its own.
          code.receiverValues({ ...found, context });
          return pass.objects.ofSchemas(code.values(found.call.args[0], context));
        },
        (_, { context }) => watching(pass, code.receiverValues({ ...found, context })),
      ),
    );
};

/** Informers and list-watches that are made without a factory. */
export const singleInformers: GoLibraryModel = (pass) => {
  const { code, kinds, constants } = pass;
  const watchIn = (found: GoLibraryCall, namespace: number, find: (context: Context) => FoundObject[]) =>
    pass.resolveCall(found.call, find, (_, { context }) => {
      const isNarrowed =
        (found.name.includes("Filtered") && present(code.values(found.call.args.at(-1), context)).length > 0) ||
        present(code.field(found.name.endsWith("Options") ? code.argument(found, 2) : [], "TweakListOptions")).length >
          0 ||
        code.rest(found, 3).some((selector) => /OneTerm|Parse|FromSet/.test(code.sourceOf(selector)?.name ?? ""));
      const place = isNarrowed
        ? somewhere
        : pass.places.ofNamespace(code.argument({ ...found, context }, namespace), true);
      return [{ ask: asking("watch", WATCH, place), client: code.argument(found, 0) }];
    });
  const typed = code.functionCalls(INFORMER_CONSTRUCTOR).map((found) => {
    const [, label = "", name] = INFORMER_CONSTRUCTOR.exec(found.qualified ?? "") ?? [];
    return watchIn(found, 1, () => [
      generatedTarget(kinds, { matches: ({ kind }) => kind === name, label, paths: [found.qualified ?? ""] }),
    ]);
  });
  const listWatches = code.functionCalls(/client-go\/tools\/cache\.New(Filtered)?ListWatchFromClient$/).map((found) => {
    const [restClient] = code.argument(found, 0).flatMap((value) => code.sourceOf(value) ?? []);
    const label = restClient ? code.previous(restClient)[0]?.name.replace(/V\d.*/, "") : undefined;
    const targetOf = (name: string | undefined) =>
      restClient && label
        ? generatedTarget(kinds, {
            matches: ({ resource }) => resource === name,
            label,
            paths: pathsBehind(code, restClient),
          })
        : undefined;
    return watchIn(found, 2, () => constants.strings(code.argument(found, 1)).map(targetOf));
  });
  const dynamic = code
    .functionCalls(/\/(dynamic|metadata)informer\.NewFiltered(Dynamic|Metadata)Informer\w*$/)
    .map((found) => watchIn(found, 2, (context) => pass.objects.ofSchemas(code.values(found.call.args[1], context))));
  return [...typed, ...listWatches, ...dynamic];
};
