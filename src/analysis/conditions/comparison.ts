import { code } from "../../model/prose.js";
import type { Scalar, Site } from "../syntax/ir.js";
import { ALWAYS, type Clause, type Condition, LEVEL, locationOf, NEVER, unfollowed } from "./condition.js";
import { type SettingRef, toBoolean } from "./setting-ref.js";
import { NOTHING_SET, type Settings } from "./settings.js";

/** One side of a comparison. */
export type ComparisonSide = { constant: Scalar } | { reading: SettingRef };

const same = (a: Scalar, b: Scalar) =>
  typeof a === "boolean" || typeof b === "boolean"
    ? toBoolean(a) === toBoolean(b)
    : String(a ?? "") === String(b ?? "");

const COMPARE: Record<string, (a: Scalar, b: Scalar) => boolean> = {
  "==": same,
  "!=": (a, b) => !same(a, b),
  "<": (a, b) => Number(a) < Number(b),
  "<=": (a, b) => Number(a) <= Number(b),
  ">": (a, b) => Number(a) > Number(b),
  ">=": (a, b) => Number(a) >= Number(b),
};

export const isComparison = (operator: string) => operator in COMPARE;

/** The condition that the comparison at `site` comes out as `holds`. */
export function comparison(
  site: Site,
  left: ComparisonSide,
  operator: string,
  right: ComparisonSide,
  holds: boolean,
): Condition {
  const compare = (a: Scalar, b: Scalar) => COMPARE[operator]?.(a, b) === holds;
  if ("constant" in left && "constant" in right) return compare(left.constant, right.constant) ? ALWAYS : NEVER;
  const readings = [left, right].flatMap((each) => ("reading" in each ? [each.reading] : []));
  const constant = [left, right].flatMap((each) => ("constant" in each ? [each.constant] : []))[0];
  if (readings.some(({ isInEveryPod }) => isInEveryPod)) {
    const isSet = constant === true ? true : constant === "" ? "set" : constant === 0 ? 1 : undefined;
    const [a = isSet, b = isSet] = [left, right].map((each) => ("constant" in each ? each.constant : undefined));
    return a === undefined || b === undefined ? unfollowed(site) : compare(a, b) ? ALWAYS : NEVER;
  }
  const accepts = (value: Scalar) =>
    "constant" in left ? compare(left.constant, value) : compare(value, constant ?? null);
  const [yes, no] = [true, false].map((wanted) =>
    describe(readings[0], constant, (value) => accepts(value) === wanted),
  ) as [Clause, Clause];
  const at = locationOf(site);
  if (readings.some(({ isOpaque }) => isOpaque)) {
    const why = "no render shows the setting that it tests";
    return { kind: "fixed", outcome: { level: LEVEL.unknown, when: [yes], unproven: [{ claim: "reach", why, at }] } };
  }

  // A test and its opposite are stored as one, so that the formula of code on both sides does without it.
  const isOpposite = yes.text > no.text;
  const decide = (settings: Settings) => {
    const [a, b] = [left, right].map((each) => ("constant" in each ? each.constant : each.reading.read(settings)));
    if (a === undefined || b === undefined) return { holds: undefined };
    const explicit = readings.some((each) => each.isGiven(settings));
    return { holds: compare(a, b) !== isOpposite, explicit };
  };
  const clauses: [Clause, Clause] = isOpposite ? [yes, no] : [no, yes];
  // Two subcommands may give one flag different defaults.
  const key = [...clauses.map(({ text }) => text), decide(NOTHING_SET).holds, ...(readings[0]?.qualifiers ?? [])];
  const isNamedByItsWords = readings.length === 1 && readings[0]?.label !== "";
  const place = isNamedByItsWords ? [] : [site.fn.file.path, site.pos, holds];
  const isProgram = readings.every(({ choosesProgram }) => choosesProgram);
  return {
    kind: "test",
    test: { key: [...key, ...place].join("\n"), clauses: isProgram ? undefined : clauses, at, decide },
    holds: !isOpposite,
  };
}

function describe(
  reading: SettingRef | undefined,
  constant: Scalar | undefined,
  accepts: (value: Scalar) => boolean,
): Clause {
  const { label = "", name, isTest, claim } = reading ?? {};
  const clause = (says: Clause["says"], rest: string, compares?: Clause["compares"]): Clause => ({
    text: `${label} ${rest}`,
    setting: name ?? label,
    says,
    compares,
  });
  const empty = (isEqual: boolean) => ({ to: "", isEqual });
  const presence = (isSet: boolean) =>
    isSet ? clause("some", "is set", empty(false)) : clause("not", "is not set", empty(true));
  if (claim) {
    const holds = accepts(true);
    return {
      text: holds ? claim : `it is not so that ${claim}`,
      setting: name ?? label,
      says: holds ? "which" : "not",
    };
  }
  if (isTest) return presence(accepts(true));
  if (constant === undefined) return clause("some", "allows it");
  if (typeof constant === "boolean")
    return accepts(true) ? clause("which", "is on", empty(false)) : clause("not", "is off", empty(true));
  if (typeof constant === "number") {
    const [below, at, above] = [constant - 1, constant, constant + 1].map(accepts);
    if (constant === 0 && at !== above) return presence(!at);
    const is = reading?.isLength ? "has a length that is" : "is";
    if (below === above) return at ? clause("which", `${is} ${constant}`) : clause("not", `${is} not ${constant}`);
    const bound = above ? (at ? "at least" : "above") : at ? "at most" : "below";
    return clause("which", `${is} ${bound} ${constant}`);
  }
  if (!constant) return presence(!accepts(constant));
  const compares = { to: constant, isEqual: accepts(constant) };
  return compares.isEqual
    ? clause("which", `is ${code(constant)}`, compares)
    : clause("not", `is not ${code(constant)}`, compares);
}
