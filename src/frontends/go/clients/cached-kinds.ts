import { LEVEL } from "../../../analysis/conditions/condition.js";
import type { ConditionEvaluator } from "../../../analysis/conditions/evaluator.js";
import { memoize } from "../../../model/memoize.js";
import type { Target } from "../../source/target.js";
import { present } from "../code/code.js";
import type { Struct } from "../code/option-writes.js";
import type { SettingRefs } from "../guards/setting-refs.js";
import type { Objects } from "../kinds/objects.js";
import { ANY_KIND, keyOf, MANAGER_OPTIONS, type ManagerOptions } from "./manager-options.js";
import { cachesReads } from "./new-client.js";

const CLIENT_OPTIONS: Struct[] = [
  MANAGER_OPTIONS,
  ["Options", /pkg\/client$/],
  ["CacheOptions", /pkg\/client$/],
  ["NewDelegatingClientInput", /pkg\/client$/],
  ["ClientOptions", /pkg\/cluster$/],
];
const UNCACHED_FIELDS = ["DisableFor", "ClientDisableCacheFor", "UncachedObjects"];

/** Which kinds the manager's client reads from its cache. */
export class CachedKinds {
  constructor(
    private readonly options: ManagerOptions,
    private readonly objects: Objects,
    private readonly readings: SettingRefs,
  ) {}

  /** Undefined when it may be either. */
  has(evaluator: ConditionEvaluator, target: Target): boolean | undefined {
    const { uncached, caches, cachesUnstructured } = this.under(evaluator);
    const level = uncached.get(keyOf(target));
    if (level !== undefined) return level >= LEVEL.on ? false : undefined;
    if (!caches) return caches;
    if (target.unstructured && !cachesUnstructured) return false;
    return uncached.has(ANY_KIND) ? undefined : true;
  }

  private readonly under = memoize((evaluator: ConditionEvaluator) => {
    const isSet = (...fields: string[]) =>
      this.options
        .values(evaluator, CLIENT_OPTIONS, ...fields)
        .some((value) => this.readings.constant(value) !== false);
    return {
      uncached: this.uncached(evaluator),
      caches:
        isSet("ClientBuilder") || this.options.mayBeChangedUnseen(evaluator)
          ? undefined
          : cachesReads(this.options.code, this.options.values(evaluator, CLIENT_OPTIONS, "NewClient")),
      cachesUnstructured: isSet("Unstructured", "CacheUnstructured"),
    };
  });

  /** How surely each kind is exempted. */
  private uncached(evaluator: ConditionEvaluator): Map<string, number> {
    const { code, conditions } = this.options;
    const levels = new Map<string, number>();
    for (const list of this.options.given(evaluator, CLIENT_OPTIONS, ...UNCACHED_FIELDS)) {
      for (const object of present(code.elements(list.values))) {
        const level = Math.min(list.level, evaluator.reachability(conditions.chosen(object)).level);
        const keys = level > LEVEL.off ? this.objects.ofValues([object]).map(keyOf) : [];
        for (const key of keys) levels.set(key, Math.max(level, levels.get(key) ?? 0));
      }
    }
    return levels;
  }
}
