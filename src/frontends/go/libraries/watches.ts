import type { Expr } from "../../../analysis/syntax/ir.js";
import { type ApiCallSite, asking, type PendingNeed, somewhere, WATCH } from "../../source/request.js";
import type { Target } from "../../source/target.js";
import type { RuntimeClient } from "../clients/runtime-clients.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";
import { entryNamed } from "../language/syntax/entries.js";
import type { GoLibraryModel, Pass } from "../pass.js";

const BUILDER_TYPE = /controller-runtime(\/pkg\/builder)?\.(Typed)?Builder$/;
const BUILDER_START = /controller-runtime(\/pkg\/builder)?\.(New|Typed)?ControllerManagedBy$/;
const SOURCE = /controller-runtime\/pkg\/source$/;

export const inManagersCache =
  ({ cache }: Pass, target: Target): PendingNeed["ask"] =>
  (evaluator) => ({
    reason: "watch",
    verbs: WATCH,
    scope: cache.watching(evaluator, target),
    selectsName: cache.selectsName(evaluator, target),
  });

function watch(
  pass: Pass,
  site: Expr,
  object: Expr | undefined,
  client?: GoValue[],
  cache: RuntimeClient = { access: "cache" },
): ApiCallSite {
  const isManagers = cache.access !== "either" && !cache.confined;
  return pass.resolveCall(
    site,
    (context) => pass.objects.of(object, context),
    (target) => [{ ask: isManagers ? inManagersCache(pass, target) : asking("watch", WATCH, somewhere), client }],
  );
}

/** The calls that may have started a builder, or `unseen` for one that is only known by its type. */
function startsOf(code: Code, found: GoLibraryCall, seen = new Set<Expr>()): (GoLibraryCall | "unseen")[] {
  if (seen.has(found.call)) return [];
  seen.add(found.call);
  if (found.qualified) return BUILDER_START.test(found.qualified) ? [found] : [];
  const starts = code.previous(found).flatMap((each) => startsOf(code, each, seen));
  return starts.length === 0 && code.receiverTypes(found).some((type) => BUILDER_TYPE.test(type)) ? ["unseen"] : starts;
}

/** `For`, `Owns` and `Watches` on a controller's builder. The webhook builder has a `For` too, which watches nothing. */
export const builderWatches: GoLibraryModel = (pass) => {
  const { code } = pass;
  const managersOf = (found: GoLibraryCall) =>
    startsOf(code, found).flatMap((start) => (start === "unseen" ? [] : code.argument(start, 0)));
  // Before 0.15 `Watches` takes a source, which is read where it is made.
  const isSource = (found: GoLibraryCall) =>
    code
      .argument(found, 0)
      .some((value) => /\/pkg\/source\./.test(code.sourceOf(value)?.qualified ?? code.libraryTypes(value.type).join()));
  return code
    .methodCalls("For", "Owns", "Watches", "WatchesMetadata")
    .filter((found) => startsOf(code, found).length > 0 && !(found.name === "Watches" && isSource(found)))
    .map((found) => watch(pass, found.call, found.call.args[0], managersOf(found)));
};

/** `source.Kind`, as a function and as the struct that it was before 0.15. */
export const sources: GoLibraryModel = (pass) => {
  const { code } = pass;
  const structs = code.literals("Kind", SOURCE).map((literal) => watch(pass, literal, entryNamed(literal, "Type")));
  const calls = code.functionCalls(/controller-runtime\/pkg\/source\.((Typed)?Kind|NewKindWithCache)$/).map((found) => {
    const [cacheIndex, objectIndex] = found.name === "NewKindWithCache" ? [1, 0] : [0, 1];
    const cache = code.argument(found, cacheIndex);
    return watch(pass, found.call, found.call.args[objectIndex], cache, pass.clients.among(cache));
  });
  return [...structs, ...calls];
};

export const informersForKind: GoLibraryModel = (pass) =>
  pass.code
    .methodCalls("GetInformerForKind")
    .filter((found) => pass.clients.isClient(found))
    .map((found) =>
      pass.resolveCall(
        found.call,
        (context) => pass.objects.ofSchemas(pass.code.values(found.call.args[1], context)),
        (target) => [{ ask: inManagersCache(pass, target), client: pass.code.receiverValues(found) }],
      ),
    );

/** `IndexField` and `GetInformer` start an informer. The context argument came in 0.6. */
export const informersOfCache: GoLibraryModel = (pass) =>
  pass.code.methodCalls("IndexField", "GetInformer").flatMap((found) => {
    if (!pass.clients.isClient(found)) return [];
    const { args } = found.call;
    const cache = pass.code.receiverValues(found);
    const object = args[args.length === (found.name === "IndexField" ? 3 : 1) ? 0 : 1];
    return watch(pass, found.call, object, cache, pass.clients.among(cache));
  });
