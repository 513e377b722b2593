import type { RuntimeClient } from "../clients/runtime-clients.js";
import type { Code, LibraryCall } from "../code/code.js";
import type { Target } from "../kinds/kind-index.js";
import { entryNamed } from "../language/syntax/entries.js";
import type { Expr } from "../language/syntax/ir.js";
import type { LibraryModel, Pass } from "../pass.js";
import { type ApiCallSite, asking, type Request, somewhere, WATCH } from "../request.js";

const BUILDER_TYPE = /controller-runtime(\/pkg\/builder)?\.(Typed)?Builder$/;
const BUILDER_START = /controller-runtime(\/pkg\/builder)?\.(New|Typed)?ControllerManagedBy$/;
const SOURCE = /controller-runtime\/pkg\/source$/;

const inManagersCache =
  ({ cache }: Pass, target: Target): Request["ask"] =>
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
  cache: RuntimeClient | undefined = { access: "cache" },
): ApiCallSite {
  const isManagers = cache.access !== "either" && !cache.confined;
  return pass.resolveCall(
    site,
    (context) => pass.objects.of(object, context),
    (target) => [{ ask: isManagers ? inManagersCache(pass, target) : asking("watch", WATCH, somewhere) }],
  );
}

/** The calls that may have started a builder, or `unseen` for one that is only known by its type. */
function startsOf(code: Code, found: LibraryCall, seen = new Set<Expr>()): (LibraryCall | "unseen")[] {
  if (seen.has(found.call)) return [];
  seen.add(found.call);
  if (found.qualified) return BUILDER_START.test(found.qualified) ? [found] : [];
  const starts = code.previous(found).flatMap((each) => startsOf(code, each, seen));
  return starts.length === 0 && code.receiverTypes(found).some((type) => BUILDER_TYPE.test(type)) ? ["unseen"] : starts;
}

/** `For`, `Owns` and `Watches` on a controller's builder. The webhook builder has a `For` too, which watches nothing. */
export const builderWatches: LibraryModel = (pass) => {
  const { code } = pass;
  const isOwn = (start: LibraryCall | "unseen") =>
    start === "unseen" || pass.identities.ofClient(code.argument(start, 0)) !== "other";
  // Before 0.15 `Watches` takes a source, which is read where it is made.
  const isSource = (found: LibraryCall) =>
    code
      .argument(found, 0)
      .some((value) => /\/pkg\/source\./.test(code.sourceOf(value)?.qualified ?? code.libraryTypes(value.type).join()));
  return code
    .methodCalls("For", "Owns", "Watches", "WatchesMetadata")
    .filter((found) => startsOf(code, found).some(isOwn) && !(found.name === "Watches" && isSource(found)))
    .map(({ call }) => watch(pass, call, call.args[0]));
};

/** `source.Kind`, as a function and as the struct that it was before 0.15. */
export const sources: LibraryModel = (pass) => {
  const { code } = pass;
  const structs = code.literals("Kind", SOURCE).map((literal) => watch(pass, literal, entryNamed(literal, "Type")));
  const calls = code
    .functionCalls(/controller-runtime\/pkg\/source\.((Typed)?Kind|NewKindWithCache)$/)
    .flatMap((found) => {
      const [cacheIndex, objectIndex] = found.name === "NewKindWithCache" ? [1, 0] : [0, 1];
      const cache = pass.clients.among(code.argument(found, cacheIndex), found);
      return cache ? [watch(pass, found.call, found.call.args[objectIndex], cache)] : [];
    });
  return [...structs, ...calls];
};

export const informersForKind: LibraryModel = (pass) =>
  pass.code
    .methodCalls("GetInformerForKind")
    .filter((found) => pass.clients.isClient(found) && pass.clients.receiving(found, found.context))
    .map(({ call }) =>
      pass.resolveCall(
        call,
        (context) => pass.objects.ofSchemas(pass.code.values(call.args[1], context)),
        (target) => [{ ask: inManagersCache(pass, target) }],
      ),
    );

/** `IndexField` and `GetInformer` start an informer. The context argument came in 0.6. */
export const informersOfCache: LibraryModel = (pass) =>
  pass.code.methodCalls("IndexField", "GetInformer").flatMap((found) => {
    const cache = pass.clients.isClient(found) ? pass.clients.receiving(found, found.context) : undefined;
    const { args } = found.call;
    return cache
      ? [watch(pass, found.call, args[args.length === (found.name === "IndexField" ? 3 : 1) ? 0 : 1], cache)]
      : [];
  });
