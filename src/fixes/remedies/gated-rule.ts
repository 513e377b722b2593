import { type Some, uniqueBy } from "../../model/collections.js";
import type { Role } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { placeOf } from "../place.js";
import { allOf } from "../plan.js";
import { sourceOf } from "../text/source.js";
import { insert, type Splice } from "../text/splice.js";
import { rooted } from "../text/template.js";
import { seesValues } from "./condition.js";
import type { Demand } from "./demand.js";
import type { RuleSite } from "./sites.js";

/** An added rule under a condition: in place or, if the rules come from a define or a plain file, in each role that includes them. */
export function gateRule(
  repo: Repo,
  site: RuleSite,
  rule: Splice,
  test: string,
  demands: Some<Demand>,
): Splice[] | undefined {
  const inPlace = underCondition(repo, rule, test, demands);
  if (inPlace) return [inPlace];
  const roles = uniqueBy(site, ({ role }) => placeOf(role.source)).map(
    ({ role }) => afterInclude(repo, role, rule) ?? afterCopy(repo, role, rule),
  );
  return allOf(roles.map((moved) => moved && underCondition(repo, moved, test, demands)));
}

function underCondition(repo: Repo, lines: Splice, test: string, [{ install }]: Some<Demand>): Splice | undefined {
  const source = sourceOf(repo, lines.path);
  if (!seesValues(install, source, lines.start)) return undefined;
  const indent = /^( *)- /m.exec(lines.text)?.[1] ?? "";
  const opening = rooted(`{{- if ${test} }}`, source.blocksAt(lines.start));
  return { ...lines, text: `${indent}${opening}\n${lines.text}${indent}{{- end }}\n` };
}

function afterInclude(repo: Repo, { source: at }: Role, rule: Splice): Splice | undefined {
  const define = sourceOf(repo, rule.path)
    .blocksAt(rule.start)
    .find(({ keyword }) => keyword === "define");
  if (!at || !define) return undefined;
  const source = sourceOf(repo, at.path);
  const { start, end } = source.documentAt(source.offsetOf(at.line));
  const call = source.text.indexOf(define.argument, start);
  if (call < 0 || call >= end) return undefined;
  const next = source.nextLine(source.text.indexOf("}}", call));
  const indent = Number(/indent +(\d\d?)/.exec(source.text.slice(call, next))?.[1] ?? 0);
  return insert(source, next, rule.text.replace(/^(?=.)/gm, " ".repeat(indent)));
}

/** After the action with which a role's `rules:` copies them from values or from a file. */
function afterCopy(repo: Repo, { source: at }: Role, rule: Splice): Splice | undefined {
  if (!at || at.path === rule.path) return undefined;
  const source = sourceOf(repo, at.path);
  const document = source.documentAt(source.offsetOf(at.line));
  const copy = /^rules:\s*\{\{-? .*\btoYaml\b.*indent +(\d\d?) *\}\}\n/m.exec(source.slice(document));
  if (!copy) return undefined;
  const lines = rule.text.replace(new RegExp(`^${/^ */.exec(rule.text)?.[0]}(?=.)`, "gm"), " ".repeat(Number(copy[1])));
  return insert(source, document.start + copy.index + copy[0].length, lines);
}
