import { ALWAYS, all, LEVEL } from "../../../analysis/conditions/condition.js";
import type { ConditionEvaluator } from "../../../analysis/conditions/evaluator.js";
import type { Scalar } from "../../../analysis/syntax/ir.js";
import { memoize } from "../../../model/memoize.js";
import type { Scope } from "../../../model/need.js";
import { ALL_NAMESPACES, SOMEWHERE } from "../../../model/need.js";
import type { Target } from "../../source/target.js";
import { present } from "../code/code.js";
import type { Struct } from "../code/option-writes.js";
import type { SettingRefs } from "../guards/setting-refs.js";
import type { Objects } from "../kinds/objects.js";
import type { GoValue } from "../language/flow/value.js";
import { mayFix } from "./field-selectors.js";
import { ANY_KIND, keyOf, MANAGER_OPTIONS, type ManagerOptions, NEW_MANAGER } from "./manager-options.js";

const CACHE_OPTIONS: Struct[] = [MANAGER_OPTIONS, ["Options", /controller-runtime\/pkg\/cache$/]];
const BY_OBJECT: Struct[] = [
  ["ByObject", /pkg\/cache$/],
  ["ObjectSelector", /pkg\/cache$/],
];

interface Override {
  scope: Scope;
  /** The kind is one of the repository's. */
  own?: boolean;
}

/** The namespaces that one value names. `undefined` is one that is not known, and `""` is none. */
type NamespaceNames = (string | undefined)[];

const namesIn = (list: Scalar | undefined): NamespaceNames =>
  list === undefined
    ? [undefined]
    : String(list ?? "")
        .split(/[,\s]+/)
        .map((name) => (/^[a-z0-9-]*$/.test(name) ? name : undefined));

/** The namespaces that the manager's cache covers under given settings. */
export class CacheScope {
  constructor(
    private readonly options: ManagerOptions,
    private readonly objects: Objects,
    private readonly readings: SettingRefs,
  ) {}

  /** Where it lists and watches a kind. */
  watching(evaluator: ConditionEvaluator, target?: Target): Scope {
    const { overrides, scope } = this.under(evaluator);
    return (target && (overrides.get(keyOf(target)) ?? overrides.get(ANY_KIND)))?.scope ?? scope;
  }

  /**
   * Where the objects that it serves are. A cache over several namespaces starts a read's informer only in the one that
   * is read, and one whose namespaces have several sources usually keeps different kinds in each.
   */
  serving(evaluator: ConditionEvaluator, target?: Target): Scope {
    const { isMixed, overrides } = this.under(evaluator);
    // Without a kind, the objects are custom resources, which may be among those that have namespaces of their own.
    const mayBeConfined = !target && [...overrides.values()].some(({ own, scope }) => own && scope !== ALL_NAMESPACES);
    return isMixed || mayBeConfined ? SOMEWHERE : this.watching(evaluator, target);
  }

  /** Whether a field selector may keep the informer of a kind to one name. */
  selectsName(evaluator: ConditionEvaluator, target?: Target): true | undefined {
    return (target && this.under(evaluator).byName.has(keyOf(target))) || undefined;
  }

  private readonly under = memoize((evaluator: ConditionEvaluator) => {
    const sources = this.hasUnseenOptions(evaluator)
      ? [[undefined]]
      : this.sources(evaluator).flatMap((values) => this.namesOf(values, evaluator));
    const isMixed = new Set(sources.map(String).filter(Boolean)).size > 1;
    const maps = this.options.values(evaluator, CACHE_OPTIONS, "DefaultNamespaces");
    const scope = this.hasKeyForAll(maps, evaluator) ? ALL_NAMESPACES : reachOf(sources);
    const selectors = this.options.values(evaluator, CACHE_OPTIONS, "DefaultFieldSelector");
    return {
      scope: mayFix("namespace", this.options.code, selectors) ? SOMEWHERE : scope,
      isMixed: isMixed && scope !== ALL_NAMESPACES,
      overrides: this.overrides(evaluator),
      byName: this.kindsByName(evaluator),
    };
  });

  /** The values of each expression that names namespaces for the cache. */
  private sources(evaluator: ConditionEvaluator): GoValue[][] {
    const { options } = this;
    const { code } = options;
    const builders = code
      .functionCalls(/\.MultiNamespacedCacheBuilder$/)
      .filter(({ call }) => options.levelAt(evaluator, call) > LEVEL.off)
      .flatMap((builder) => code.argument(builder, 0));
    return [
      ...options.given(evaluator, CACHE_OPTIONS, "Namespace").map(({ values }) => values),
      ...code
        .elements([...options.values(evaluator, CACHE_OPTIONS, "Namespaces"), ...builders])
        .map((value) => [value]),
      ...options.values(evaluator, CACHE_OPTIONS, "DefaultNamespaces").flatMap((map) => this.keysOf(map)),
    ];
  }

  private keysOf(map: GoValue): GoValue[][] {
    const { heap } = this.options.code.flow;
    return map.kind === "object" ? heap.entries(map).map(({ keys }) => keys) : [heap.keys(map)];
  }

  /** The key `""` stands for every namespace that has no key of its own, which is watched across the cluster. */
  private hasKeyForAll(maps: GoValue[], evaluator: ConditionEvaluator): boolean {
    const isEmpty = (key: GoValue) =>
      key.kind !== "member" &&
      this.levelOf(key, evaluator) >= LEVEL.on &&
      (this.readings.constant(key) ?? this.readings.of(key)?.read(evaluator.settings)) === "";
    return maps.some((map) => this.keysOf(map).some(([key, ...others]) => key && others.length === 0 && isEmpty(key)));
  }

  private namesOf(values: GoValue[], evaluator: ConditionEvaluator): NamespaceNames[] {
    const { readings } = this;
    const chosen = values
      .map((value) => ({ value, level: this.levelOf(value, evaluator) }))
      .filter(({ level }) => level > LEVEL.off);
    // Beside a setting that is given, a constant is only its default.
    const isOverridden = chosen.some(
      ({ value }) => readings.of(value)?.overwrites || readings.of(value)?.isGiven(evaluator.settings),
    );
    // A field that only a decoder fills is there to be filled, by a file at a fixed path or by variables.
    const mayBeDecoded = evaluator.settings.namesConfigFile || values.every(isDecodedField);
    return chosen.map(({ value, level }) => {
      const constant = readings.constant(value);
      if (constant !== undefined)
        return isOverridden ? [] : namesIn(constant && level < LEVEL.on ? undefined : constant);
      const read = readings.of(value)?.read(evaluator.settings);
      return read === undefined && value.kind === "unset" && !mayBeDecoded ? [] : namesIn(read);
    });
  }

  private levelOf(value: GoValue, evaluator: ConditionEvaluator): number {
    const { conditions } = this.options;
    const { site, context } = value.trail ?? {};
    return evaluator.reachability(
      all([conditions.chosen(value), site && context ? conditions.at(site, context) : ALWAYS]),
    ).level;
  }

  /** No manager that runs, options that come from a file or from code that is not read, or a cache of another library's making. */
  private hasUnseenOptions(evaluator: ConditionEvaluator): boolean {
    const { options } = this;
    const { code } = options;
    const managers = code
      .functionCalls(NEW_MANAGER)
      .filter(({ call }) => options.levelAt(evaluator, call) > LEVEL.never);
    const given = managers.flatMap((found) => present(code.argument(found, 1)));
    const literals = given.filter(({ kind }) => kind === "object");
    const isSeen = (value: GoValue) =>
      value.kind === "object" ||
      (/^AndFrom/.test(code.sourceOf(value)?.name ?? "") && !evaluator.settings.namesConfigFile);
    const isKnownBuilder = (value: GoValue) =>
      value.kind === "function" ||
      /controller-runtime/.test(value.kind === "external" ? value.path : (code.sourceOf(value)?.qualified ?? ""));
    return (
      managers.length === 0 ||
      options.mayBeChangedUnseen(evaluator) ||
      ![...given, ...present(code.field(literals, "Cache"))].every(isSeen) ||
      !options.values(evaluator, CACHE_OPTIONS, "NewCache").every(isKnownBuilder)
    );
  }

  /** Kinds that the cache is told to watch in other namespaces, or by a field. An empty map of namespaces means all. */
  private overrides(evaluator: ConditionEvaluator): Map<string, Override> {
    const { options } = this;
    const { code } = options;
    if (options.given(evaluator, BY_OBJECT, "Namespaces", "Field").length === 0) return new Map();
    const entries = this.byObject(evaluator);
    const reaches = entries.flatMap(({ keys, values }) => {
      const [maps = [], selectors = []] = ["Namespaces", "Field"].map((field) => present(code.field(values, field)));
      const scope = mayFix("namespace", code, selectors)
        ? SOMEWHERE
        : maps.length > 0
          ? this.scopeOf(maps, evaluator)
          : undefined;
      return (scope ? this.objects.ofValues(keys) : []).map((kind): [string, Override] => [
        keyOf(kind),
        { own: kind?.own, scope: (kind && scope) ?? SOMEWHERE },
      ]);
    });
    return new Map(entries.length > 0 ? reaches : [[ANY_KIND, { scope: SOMEWHERE }]]);
  }

  private kindsByName(evaluator: ConditionEvaluator): Set<string> {
    const { code } = this.options;
    const named = this.byObject(evaluator).filter(({ values }) =>
      mayFix("name", code, present(code.field(values, "Field"))),
    );
    return new Set(named.flatMap(({ keys }) => this.objects.ofValues(keys)).map(keyOf));
  }

  private byObject(evaluator: ConditionEvaluator) {
    return this.options
      .values(evaluator, CACHE_OPTIONS, "ByObject", "SelectorsByObject")
      .flatMap((table) => this.options.code.flow.heap.entries(table));
  }

  private scopeOf(maps: GoValue[], evaluator: ConditionEvaluator): Scope {
    const keys = maps.flatMap((map) => this.keysOf(map));
    if (keys.length === 0 || this.hasKeyForAll(maps, evaluator)) return ALL_NAMESPACES;
    // With no key that is known to be set, the map may be nil, and then the kind has the cache's namespaces.
    const scope = reachOf(keys.flatMap((values) => this.namesOf(values, evaluator)));
    return scope === ALL_NAMESPACES ? SOMEWHERE : scope;
  }
}

const isDecodedField = (value: GoValue) => value.kind === "unset" && value.field.tag !== undefined;

function reachOf(sources: NamespaceNames[]): Scope {
  const names = [...new Set(sources.flat())].filter((name) => name !== "");
  if (!names.every((name) => name !== undefined)) return SOMEWHERE;
  if (names.length > 0) return { in: "namespaces", names };
  return ALL_NAMESPACES;
}
