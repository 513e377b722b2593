// The Java Operator SDK, 4 and 5. Most of its requests follow from what a class extends.
import {
  both,
  external,
  INPUT,
  isCall,
  type LibraryCall,
  linksOf,
  nameOf,
  textOf,
  type Value,
} from "../../../analysis/flow/value.js";
import type { Class } from "../../../analysis/syntax/ir.js";
import { ALL_NAMESPACES, SOMEWHERE } from "../../../model/need.js";
import { APPLY, type Ask, asks, type LibraryModel, type Query, type TargetChoice } from "../../source/library.js";
import { ownNamespace, type ScopeResolver, somewhere, WATCH } from "../../source/request.js";
import { targetOfResource } from "../../source/target.js";
import { DECLARES_CLASS } from "../language/lower.js";
import { typeArgumentKey } from "../language/names.js";
import { objectKinds } from "./fabric8.js";
import { annotated } from "./kinds.js";

const sdk = (pattern: string) => new RegExp(`^(io\\.javaoperatorsdk\\.[\\w.]*\\.|\\*\\.)${pattern}`);

const DEPENDENT = /^(CRUD(NoGC)?)?KubernetesDependentResource$/;
const CHOOSES_NAMESPACES =
  /\.((setting|adding|removing|with|change)Namespaces?|watchingOnlyCurrentNamespace|withWatchCurrentNamespace)\(\)$/;
const NAMES_DEPENDENT = sdk("Dependent\\(\\)$");
const CHOOSES_APPLY = /\.(withSSABased\w+|withUseSSA|withDefaultNonSSAResource)\(\)$/;

/** The SDK's major version. Quarkus's extension is two ahead of it. */
function versionOf({ versionOf, calls }: Query): number | undefined {
  const own = versionOf("(?:operator-framework(?:-core|-bom)?|java-operator-sdk)");
  const ofQuarkus = versionOf("quarkus-operator-sdk(?:-bom)?");
  if (own) return Number.parseInt(own, 10);
  if (ofQuarkus) return Number.parseInt(ofQuarkus, 10) - 2;
  if (calls(/\.(UpdateControl\.update\w+|EventSourceInitializer\.\w+)\(\)$/).length > 0) return 4;
  return calls(/\.(InformerEventSourceConfiguration\.from|Workflow|Informer)\(\)$/).length > 0 ? 5 : undefined;
}

/** Where informers watch. That is everywhere only if nothing in the program or its settings says otherwise. */
function watched(program: Query, reconciler?: Class): ScopeResolver {
  const { flow, calls } = program;
  const configured = (call: LibraryCall) => flow.argument(call, undefined, "namespaces");
  const ofClass = (of: Class) => [
    ...annotated(program, of, "ControllerConfiguration", "namespaces"),
    ...annotated(program, of, "ControllerConfiguration", "informer").filter(isCall).flatMap(configured),
  ];
  const written = reconciler
    ? ofClass(reconciler)
    : calls(sdk("(ControllerConfiguration|Informer|KubernetesDependent)\\(\\)$")).flatMap(configured);
  const names = written
    .flatMap((it) => (it.kind === "collection" ? flow.elements([it]) : it))
    .map((it) => (it.kind === "external" ? nameOf(it) : (textOf(it) ?? "")));
  const isAll = (name: string) => /^(WATCH|JOSDK)_ALL_NAMESPACES$/.test(name);
  if (calls(CHOOSES_NAMESPACES).some(({ path }) => !/fabric8/.test(path))) return somewhere;
  return (evaluator) => {
    const given = evaluator.settings.prefixedEnv("namespaces");
    if (given !== undefined && !(given && isAll(given))) return SOMEWHERE;
    if (names.every(isAll)) return ALL_NAMESPACES;
    return reconciler && given === undefined && names.every((name) => /WATCH_CURRENT/.test(name))
      ? ownNamespace(evaluator)
      : SOMEWHERE;
  };
}

const supertypesOf = ({ flow }: Query, of: Class) =>
  flow.members
    .lineageOf(of)
    .libraries.filter(({ path }) => sdk("").test(path))
    .map(nameOf);

/** The kinds that a class gives as the first type argument of one of the SDK's types. */
function kindsGiven(program: Query, instance: Value, supertype: string): TargetChoice[] {
  return objectKinds(program, program.flow.member([instance], typeArgumentKey(supertype, 0)));
}

function reconciles(program: Query, of: Class, kinds: TargetChoice[]): Ask[] {
  const namespace = watched(program, of);
  const version = versionOf(program);
  const verb = version !== undefined && version < 5 ? "update" : "patch";
  const isCleaner = supertypesOf(program, of).includes("Cleaner");
  const hasWorkflow = ["Workflow", "ControllerConfiguration"].some(
    (it) => annotated(program, of, it, "dependents").length > 0,
  );
  const doubt = !isCleaner
    ? "a finalizer is added only if a dependent needs cleaning up"
    : version === undefined
      ? "the SDK's version was not found, and version 4 adds a finalizer with `update`"
      : undefined;
  const possibleVerbs = version === undefined ? ["get", "update"] : ["get"];
  return [
    ...asks(kinds, { verbs: WATCH, namespace }),
    ...(isCleaner || hasWorkflow ? asks(kinds, { verbs: [verb], possibleVerbs, namespace, doubt }) : []),
  ];
}

function manages(program: Query, of: Class, kinds: TargetChoice[]): Ask[] {
  const { flow, calls } = program;
  const supertypes = supertypesOf(program, of);
  const is = (name: RegExp) => supertypes.some((each) => name.test(each));
  const overrides = (name: RegExp) =>
    flow.members.lineageOf(of).classes.some(({ members }) => [...members.keys()].some((key) => name.test(key)));
  const namespace = watched(program);
  const entries = calls(NAMES_DEPENDENT).filter((call) =>
    flow.argument(call, undefined, "type").some((it) => it.kind === "class" && it.of === of),
  );
  const borrows = entries.some(({ call }) => call.keywords?.has("useEventSourceWithName"));
  const isOptional = entries.some(
    ({ call }) => call.keywords?.has("reconcilePrecondition") || call.keywords?.has("activationCondition"),
  );
  const [creates, updates] = [is(/^(CRUD|Creator)/), is(/^(CRUD|Updater)/)];
  const isCollected = is(/^(CRUDKubernetes|GarbageCollected)/);
  const isUnsure =
    calls(CHOOSES_APPLY).length > 0 ||
    overrides(/^useSSA$/) ||
    annotated(program, of, "KubernetesDependent", "useSSA").length > 0 ||
    /^([0-3]\.|4\.[0-3]\b)/.test(program.versionOf("operator-framework(?:-core|-bom)?") ?? "");
  const replaced = (name: RegExp) => (overrides(name) ? "the class has its own way to do this" : undefined);
  return kinds.flatMap((kind): Ask[] => {
    const ask = (verbs: string[], doubt?: string) => [{ ...kind, verbs, namespace, doubt }];
    // Some versions write these two without server-side apply.
    const mayNotApply = isUnsure || /^(configmaps|secrets)$/.test(kind.target?.resource ?? "");
    const writes = mayNotApply
      ? ask(updates ? ["patch", "update"] : ["patch"], "whether the SDK uses server-side apply here is not known")
      : ask(["patch"], replaced(updates ? /^(handleU|u)pdate$/ : /^(handleC|c)reate$/));
    const deletes = is(/^(CRUDNoGC|Deleter)/) && !isCollected;
    return [
      ...(borrows
        ? []
        : ask(
            WATCH,
            entries.length === 0 ? "no `@Dependent` names this class, so it may have no informer" : undefined,
          )),
      ...(creates ? ask(["create"], replaced(/^(handleC|c)reate$/)) : []),
      ...(creates || updates ? writes : []),
      ...(deletes ? ask(["delete"], replaced(/^(handleD|d)elete$/)) : []),
      ...(isCollected && (isOptional || is(/Bulk/))
        ? ask(["delete"], "it is deleted only once it is no longer wanted")
        : []),
    ];
  });
}

function declared(call: LibraryCall, program: Query): Ask[] {
  return program.flow.argument(call, 0).flatMap((value) => {
    if (value.kind !== "class") return [];
    const { of } = value;
    const instance: Value = { ...value, kind: "instance", made: call.call };
    const found = supertypesOf(program, of).flatMap((name) => {
      if (name === "Reconciler") return reconciles(program, of, kindsGiven(program, instance, name));
      return DEPENDENT.test(name) ? manages(program, of, kindsGiven(program, instance, name)) : [];
    });
    return found.map((ask) => ({ ...ask, trail: both(ask.trail, { kind: "made", of }) }));
  });
}

/** The primary's kind is the type argument of the method's result, or else that of the object. */
function controls(call: LibraryCall, program: Query): Ask[] {
  const { flow } = program;
  const results = flow
    .values(call.call.fn.declared)
    .filter((it) => it.kind === "external" && nameOf(it).endsWith("UpdateControl"));
  const byResult = objectKinds(
    program,
    results.flatMap(({ typeArgs }) => typeArgs?.[0] ?? []),
  );
  const kinds = byResult.some(({ target }) => target) ? byResult : objectKinds(program, flow.argument(call, 0));
  const name = nameOf(call);
  const verbOf = (isStatus: boolean) =>
    name.startsWith("patch") || (isStatus && name.includes("Patch")) ? "patch" : "update";
  const namespace = watched(program);
  return [
    ...(name.includes("Resource") ? asks(kinds, { verbs: [verbOf(false)], namespace }) : []),
    ...(name.includes("Status") ? asks(kinds, { verbs: [verbOf(true)], subresource: "status", namespace }) : []),
  ];
}

function informs(call: LibraryCall, program: Query): Ask[] {
  const { flow } = program;
  const types = flow.argument(call, 0).flatMap((config) => {
    const from = linksOf(config)
      .filter(isCall)
      .find((link) => nameOf(link) === "from");
    return from ? flow.argument(from, 0) : config;
  });
  return asks(objectKinds(program, types), { verbs: WATCH, namespace: watched(program) });
}

/** The helpers of version 5, whose names say the verb. */
function writes(call: LibraryCall, program: Query): Ask[] {
  const name = nameOf(call);
  const subresource = name.includes("Status") ? "status" : undefined;
  const isApply = name === "serverSideApply";
  const verbs = isApply ? APPLY : [/^(create|update)/.exec(name)?.[0] ?? "patch"];
  const objects = program.flow
    .argument(call, 0)
    .flatMap((it) => (it.kind === "external" && nameOf(it) === "Context" ? (it.typeArgs?.[0] ?? it) : it));
  const [context] = linksOf(call).filter((link) => nameOf(link) === "Context");
  return asks(objectKinds(program, name.includes("Finalizer") && context ? (context.typeArgs?.[0] ?? []) : objects), {
    verbs,
    subresource,
  });
}

export const operatorSdk: LibraryModel = {
  owns: /^io\.(javaoperatorsdk|quarkiverse\.operatorsdk)\./,
  quiet: /^(?!.*(GenericKubernetesDependentResource\(\)\.constructor|\.(updateAndCacheResource|resourcePatch))\(\)$)/,
  requests: [
    { call: { test: (path) => path === `${DECLARES_CLASS}()` }, asks: declared },
    { call: sdk("(ErrorStatus)?UpdateControl\\.(patch|update)\\w+\\(\\)$"), asks: controls },
    { call: sdk("InformerEventSource\\(\\)(\\.constructor\\(\\))?$"), asks: informs },
    {
      call: sdk(
        ".*(PrimaryUpdateAndCacheUtils|[rR]esourceOperations\\(\\))\\.(create|update(Primary|Status)\\w*|update|\\w*([pP]atch|Apply|Finalizer)\\w*)\\(\\)$",
      ),
      asks: writes,
    },
    {
      call: sdk("LeaderElectionConfiguration(Builder.*\\.build)?\\(\\)$"),
      asks: (_, { catalog }) => [
        {
          target: targetOfResource(catalog, "coordination.k8s.io", "leases"),
          verbs: ["get", "create", "update"],
          possibleVerbs: ["patch"],
          reason: "leader-election",
        },
      ],
    },
    {
      call: NAMES_DEPENDENT,
      asks: (call, { flow, catalog }) =>
        flow
          .argument(call, undefined, "activationCondition")
          .some((it) => it.kind === "external" && nameOf(it) === "CRDPresentActivationCondition")
          ? [{ target: targetOfResource(catalog, "apiextensions.k8s.io", "customresourcedefinitions"), verbs: ["get"] }]
          : [],
    },
  ],
  values: [
    {
      path: sdk(".*\\.(get(Kubernetes)?Client\\(\\)|#client)$"),
      of: (value) => [external(value, "io.fabric8.kubernetes.client.KubernetesClient()")],
    },
    {
      path: sdk(".*\\.getSecondaryResource\\w*\\(\\)$"),
      of: (value) => [{ ...value, path: `${INPUT}.${nameOf(value)}()` }],
    },
  ],
  callbacks: [
    {
      call: NAMES_DEPENDENT,
      makes: (call, flow) => {
        const doubt = call.call.keywords?.has("activationCondition")
          ? "this dependent has an activation condition"
          : undefined;
        return [...(call.call.keywords ?? [])].flatMap(([key, written]) =>
          flow.values(written).map((type) => ({ type, doubt: key === "activationCondition" ? undefined : doubt })),
        );
      },
    },
    { call: sdk("(Operator|.*\\.(register|with\\w+Mapper|with\\w+Filter))\\(\\)$") },
  ],
  methods: [
    {
      base: /^io\.javaoperatorsdk\.|^\*\.(Reconciler|Cleaner|\w*DependentResource)$/,
      name: /^(reconcile|cleanup|prepareEventSources|updateErrorStatus|initContext|desired(Resources)?|create|update|delete|match|isMet|fetchResources|getSecondaryResources|to(Primary|Secondary)ResourceIDs)$/,
    },
  ],
  doubts: [
    {
      call: /^io\.javaoperatorsdk\..*\.(Operator|ControllerConfiguration|Reconciler\(\)\.constructor)\(\)$/,
      what: "uses the Operator SDK, which can be set to check or apply CRDs",
      mayAsk: [{ resource: "customresourcedefinitions", verbs: ["get", "list", "create", "update", "patch"] }],
    },
  ],
};
