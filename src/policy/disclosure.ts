// What a report says about ignores, so that a change cannot silence its own findings unseen.
import type { ConfigFile } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { type Detection, RULE_IDS } from "../model/finding.js";
import { code } from "../model/prose.js";
import type { Analysis, IgnoreUse } from "../model/report.js";
import type { Ignore } from "./ignores.js";
import type { Ignored } from "./index.js";
import { isQuieted } from "./severities.js";

/** The settings that decide what is checked at all. */
export const SCOPE_SETTINGS = ["exclude", "discover", "installs", "workloads", "kinds", "code"] as const;

interface DisclosureContext {
  /** The ignores that the change adds. Absent without a base. */
  added?: readonly Ignore[];
  /** Only some installs or values were checked, so an idle ignore may still have a use. */
  isPartial: boolean;
}

export function listIgnores({ uses }: Ignored, { added, isPartial }: DisclosureContext): IgnoreUse[] {
  return [...uses].flatMap(([ignore, hidden]) => {
    const isNew = added?.includes(ignore);
    // These rules fire only in the change that adds a grant or removes its use.
    const mayBeIdle = isPartial || ignore.rule === "broadened" || ignore.rule === "unused-grant";
    if (hidden.length === 0 && mayBeIdle && !isNew) return [];
    return [{ at: ignore.at, reason: ignore.reason, hides: titlesOf(hidden), ...(isNew && { new: true }) }];
  });
}

/** The globs under `exclude` that leave nothing out. `added` are those that the change adds. */
export function idleExcludes(
  { config, locate }: ConfigFile,
  isUsed: (glob: string) => boolean,
  added: readonly string[] = [],
): IgnoreUse[] {
  return config.exclude.flatMap((glob, index) => {
    const use = { at: locate(["exclude", index]), reason: `exclude: ${glob}`, hides: [] };
    return isUsed(glob) ? [] : { ...use, ...(added.includes(glob) && { new: true }) };
  });
}

/** Those of `head` that `base` lacks. An ignore that only moves or gets another reason is not new. */
export function addedIgnores(base: readonly Ignore[], head: readonly Ignore[]): Ignore[] {
  const keyOf = ({ rule, group, resource, verbs, install, workload, account, target }: Ignore) =>
    JSON.stringify([rule, group, resource, verbs?.toSorted(), install, workload, account, target?.code]);
  const unmatched = base.map(keyOf);
  return head.filter((ignore) => {
    const index = unmatched.indexOf(keyOf(ignore));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

/** Rules that the change turns off or down, with the findings that this affects. */
export function quietedRules(base: Config, { config, locate }: ConfigFile, found: readonly Detection[]): IgnoreUse[] {
  const sections = [
    { at: ["rules"], now: config.rules, before: base.rules, path: undefined },
    ...config.installs.map(({ path, rules }, index) => ({
      at: ["installs", index, "rules"],
      now: rules,
      before: base.installs.find((old) => old.path === path)?.rules,
      path,
    })),
  ];
  return sections.flatMap(({ at, now, before, path }) =>
    RULE_IDS.flatMap((rule) => {
      const setting = now?.[rule];
      if (setting === undefined || setting === before?.[rule]) return [];
      const quieted = found.filter((finding) => finding.rule === rule && isQuieted(base, config, finding));
      if (quieted.length === 0 && setting !== "off") return [];
      const reason = `rules.${rule}: ${setting}${path ? ` for ${path}` : ""}`;
      return [{ at: locate([...at, rule]), reason, hides: titlesOf(quieted), new: true }];
    }),
  );
}

/** What the head shows under the base's config (`wider`) and not under its own. */
export function narrowedScope(wider: Analysis, own: Analysis, settings: string[], file: ConfigFile): IgnoreUse[] {
  const installs = wider.installs.filter(({ path }) => !own.installs.some((install) => install.path === path));
  const findings = wider.detections.filter(({ id, installs: paths }) => {
    const kept = own.detections.find((finding) => finding.id === id);
    return !paths.every((path) => kept?.installs.includes(path));
  });
  const hides = [...installs.map(({ path }) => `${code(path)} is no longer checked`), ...titlesOf(findings)];
  const at = file.locate(settings.slice(0, 1));
  return hides.length > 0 ? [{ at, reason: `a change to ${settings.join(", ")}`, hides, new: true }] : [];
}

const titlesOf = (detections: readonly Detection[]) => [...new Set(detections.map(({ title }) => title))];
