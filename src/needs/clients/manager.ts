import type { Value } from "../../go/flow/value.js";
import { memoize } from "../../go/memoize.js";
import type { Expr } from "../../go/syntax/ir.js";
import type { Reach } from "../../model/need.js";
import { type Code, type LibraryCall, present } from "../code/code.js";
import { optionWrites, type Struct } from "../code/option-writes.js";
import type { Target } from "../kinds/kind-index.js";
import type { Objects } from "../kinds/objects.js";
import { ALL_NAMESPACES, SOMEWHERE } from "../request.js";
import { all, LEVEL } from "../settings/condition.js";
import type { Conditions } from "../settings/conditions.js";
import type { Judge } from "../settings/gates.js";
import type { Readings } from "../settings/readings.js";

export const MANAGER_OPTIONS: Struct = ["Options", /controller-runtime(\/pkg\/(manager|cluster))?$/];
const CACHE_OPTIONS: Struct = ["Options", /controller-runtime\/pkg\/cache$/];
const CLIENT_OPTIONS: Struct[] = [
  MANAGER_OPTIONS,
  ["Options", /pkg\/client$/],
  ["CacheOptions", /pkg\/client$/],
  ["NewDelegatingClientInput", /pkg\/client$/],
  ["ClientOptions", /pkg\/cluster$/],
];
const BY_OBJECT: Struct[] = [
  ["ByObject", /pkg\/cache$/],
  ["ObjectSelector", /pkg\/cache$/],
];

const keyOf = ({ group, resource }: Target) => `${group}/${resource}`;

/** What the options of controller-runtime's manager mean under given settings. */
export class Manager {
  readonly constructions: LibraryCall[];

  constructor(
    private readonly code: Code,
    private readonly objects: Objects,
    private readonly readings: Readings,
    private readonly conditions: Conditions,
  ) {
    this.constructions = code.functionCalls(/controller-runtime(\.NewManager|\/pkg\/manager\.New)$/);
  }

  /** The namespaces that the cache lists and watches a kind in. */
  cacheReach(judge: Judge, target?: Target): Reach {
    const { overrides, reach } = this.cacheUnder(judge);
    return (target && (overrides.get(keyOf(target)) ?? overrides.get("?"))) ?? reach;
  }

  /**
   * Where the objects that it serves are. A cache over several namespaces starts a read's informer only in the one that
   * is read, and one whose namespaces have several sources usually keeps different kinds in each.
   */
  servedReach(judge: Judge, target?: Target): Reach {
    return this.cacheUnder(judge).isMixed ? SOMEWHERE : this.cacheReach(judge, target);
  }

  /** Whether the manager's client reads a kind from the cache. */
  isCached(judge: Judge, target: Target): boolean | undefined {
    const { uncached, custom, unstructured } = this.clientUnder(judge);
    const level = uncached.get(keyOf(target));
    if (level !== undefined) return level >= LEVEL.on ? false : undefined;
    if (target.unstructured && !unstructured) return custom ? undefined : false;
    return custom || uncached.has("?") ? undefined : true;
  }

  /** The expressions given to an option on lines that may run. */
  active(judge: Judge, structs: Struct[], ...fields: string[]): { expr: Expr; level: number }[] {
    return fields
      .flatMap((field) => this.writes(structs)(field))
      .map((expr) => ({ expr, level: judge.verdict(this.conditionAt(expr)).level }))
      .filter(({ level }) => level > LEVEL.off);
  }

  private readonly writes = memoize((structs: Struct[]) =>
    memoize((field: string) => optionWrites(this.code, structs, field)),
  );
  private readonly conditionAt = memoize((expr: Expr) => this.conditions.at(expr, this.code.anywhere));

  private readonly cacheUnder = memoize((judge: Judge) => {
    const sources = this.namespaceSources(judge);
    const names = [...new Set(sources.flat())].filter((name) => name !== "");
    // Namespaces that are given but were not seen to arrive may have come by a way that is not followed.
    const wentAstray = names.length === 0 && sources.length > 0 && judge.settings.namesNamespaces;
    const isKnown = names.every((name) => name !== undefined) && !wentAstray;
    const reach: Reach = !isKnown ? SOMEWHERE : names.length > 0 ? { in: "namespaces", names } : ALL_NAMESPACES;
    const isMixed = new Set(sources.map(String).filter(Boolean)).size > 1;
    return { reach, isMixed, overrides: this.overrides(judge) };
  });

  /** For each value that names namespaces for the cache, those that it names. */
  private namespaceSources(judge: Judge): (string | undefined)[][] {
    const { code } = this;
    if (this.constructions.length === 0 || this.hasUnseenOptions(judge)) return [[undefined]];
    const valuesOf = (...fields: string[]) =>
      this.active(judge, CACHE_STRUCTS, ...fields).flatMap(({ expr }) => present(code.values(expr)));
    const builders = code
      .functionCalls(/\.MultiNamespacedCacheBuilder$/)
      .filter(({ call }) => judge.verdict(this.conditionAt(call)).level > LEVEL.off);
    const namespaces = [
      ...valuesOf("Namespace"),
      ...code.elements([...valuesOf("Namespaces"), ...builders.flatMap((builder) => code.argument(builder, 0))]),
      ...valuesOf("DefaultNamespaces").flatMap((map) => code.flow.heap.keys(map)),
    ];
    return namespaces.map((value) => this.namespacesIn(value, judge));
  }

  private namespacesIn(value: Value, judge: Judge): (string | undefined)[] {
    const site = value.trail?.site;
    const isChosen = all([
      this.conditions.chosen(value),
      ...(site && value.trail ? [this.conditions.at(site, value.trail.context)] : []),
    ]);
    const { level } = judge.verdict(isChosen);
    if (level <= LEVEL.off) return [];
    const constant = this.readings.constant(value);
    if (constant !== undefined) return [constant && level < LEVEL.on ? undefined : String(constant ?? "")];
    // A config file can name namespaces too, but a flag for the same field is how charts do it.
    const reading = this.readings.of(value);
    const read = reading?.read(judge.settings);
    if (read === undefined) return value.kind === "unset" && !judge.settings.namesConfigFile ? [] : [undefined];
    return String(read ?? "")
      .split(/[,\s]+/)
      .map((name) => (/^[a-z0-9-]*$/.test(name) ? name : undefined));
  }

  /** Options that come from a file or from code that is not read, or a cache of the program's own making. */
  private hasUnseenOptions(judge: Judge): boolean {
    const { code } = this;
    const running = this.constructions.filter(({ call }) => judge.verdict(this.conditionAt(call)).level > LEVEL.never);
    const options = running.flatMap((found) => present(code.argument(found, 1)));
    const isSeen = (value: Value) =>
      value.kind === "object" || (/^AndFrom/.test(code.sourceOf(value)?.name ?? "") && !judge.settings.namesConfigFile);
    const caches = present(
      code.field(
        options.filter(({ kind }) => kind === "object"),
        "Cache",
      ),
    );
    const builders = this.active(judge, CACHE_STRUCTS, "NewCache").flatMap(({ expr }) => present(code.values(expr)));
    const isKnownBuilder = (value: Value) =>
      value.kind === "function" ||
      /controller-runtime/.test(code.sourceOf(value)?.qualified ?? (value.kind === "external" ? value.path : ""));
    return (
      ![...options, ...caches].every(isSeen) ||
      !builders.every(isKnownBuilder) ||
      this.active(judge, CACHE_STRUCTS, "DefaultFieldSelector").length > 0
    );
  }

  /** Kinds that the cache is told to watch in other namespaces, or by a field. `?` stands for one that is not known. */
  private overrides(judge: Judge): Map<string, Reach> {
    const { code } = this;
    const narrowing = this.active(judge, BY_OBJECT, "Namespaces", "Field").map(({ expr }) => expr);
    if (narrowing.length === 0) return new Map();
    const tables = this.active(judge, CACHE_STRUCTS, "ByObject", "SelectorsByObject").flatMap(({ expr }) =>
      present(code.values(expr)),
    );
    const entries = tables.flatMap((table) => code.flow.heap.entries(table));
    const narrowed = entries.filter(({ values }) =>
      ["Namespaces", "Field"].some((field) => present(code.field(values, field)).length > 0),
    );
    const reaches = narrowed.flatMap(({ keys, values }) => {
      const maps = present(code.field(values, "Namespaces"));
      const isWidened =
        maps.length > 0 &&
        maps.every((map) => code.flow.heap.keys(map).length === 0) &&
        present(code.field(values, "Field")).length === 0;
      return this.objects
        .ofValues(keys)
        .map((kind): [string, Reach] =>
          kind ? [keyOf(kind), isWidened ? ALL_NAMESPACES : SOMEWHERE] : ["?", SOMEWHERE],
        );
    });
    return new Map(reaches.length > 0 ? reaches : [["?", SOMEWHERE]]);
  }

  private readonly clientUnder = memoize((judge: Judge) => {
    const { code } = this;
    const uncached = new Map<string, number>();
    for (const { expr, level } of this.active(
      judge,
      CLIENT_OPTIONS,
      "DisableFor",
      "ClientDisableCacheFor",
      "UncachedObjects",
    )) {
      for (const value of present(code.elements(present(code.values(expr))))) {
        const chosen = Math.min(level, judge.verdict(this.conditions.chosen(value)).level);
        for (const kind of chosen > LEVEL.off ? this.objects.ofValues([value]) : []) {
          const key = kind ? keyOf(kind) : "?";
          uncached.set(key, Math.max(chosen, uncached.get(key) ?? 0));
        }
      }
    }
    const isSet = (...fields: string[]) =>
      this.active(judge, CLIENT_OPTIONS, ...fields).some(({ expr }) =>
        present(code.values(expr)).some((value) => this.readings.constant(value) !== false),
      );
    return {
      uncached,
      custom: isSet("NewClient", "ClientBuilder"),
      unstructured: isSet("Unstructured", "CacheUnstructured"),
    };
  });
}

const CACHE_STRUCTS = [MANAGER_OPTIONS, CACHE_OPTIONS];
