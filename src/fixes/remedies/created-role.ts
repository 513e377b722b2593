// Grants to an operand, in the Go rules of the role that its operator creates. The proof then finds what the operator lacks.

import type { SourcedRule } from "../../model/install.js";
import type { Permission } from "../../model/permission.js";
import type { Repo } from "../../repo/repo.js";
import { allOf, type Case, type Plan, type State } from "../plan.js";
import { isAbout, type Wanted, withAlong } from "../rules.js";
import { type Source, sourceOf } from "../text/source.js";
import { insert, type Splice } from "../text/splice.js";
import type { Span } from "../text/template.js";
import { lacksBeside } from "./demand.js";

const OPENING = /(\.PolicyRule)?\{(?=(\s|\/\/.*)*(APIGroups|Resources|Verbs|ResourceNames|NonResourceURLs):)/g;
const TOKEN = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\/.*|[{}]/g;

export const isForCreatedRole = ({ workload }: Case<"grant">) => (workload?.operand?.bindings.length ?? 0) > 0;

export function planCreatedGrant(
  { repo, analysis }: State,
  { variant, workload, remedy }: Case<"grant">,
): Plan | undefined {
  const { roles = [], bindings = [] } = workload?.operand ?? {};
  const reaching = bindings.filter(({ kind }) => remedy.scope.in !== "cluster" || kind === "ClusterRoleBinding");
  const rules = roles
    .filter((role) => reaching.some(({ roleRef }) => roleRef.kind === role.kind && roleRef.name === role.name))
    .flatMap((role) => role.rules);
  const lacks = lacksBeside(analysis, { variant, workload });
  const splices = allOf(
    remedy.permissions.map(
      (permission) => addVerbs(repo, rules, withAlong(permission, lacks)) ?? addRule(repo, rules, permission),
    ),
  );
  return splices && { splices };
}

/** Only the elements of a list literal: a rule that is appended may be there only for some objects. */
function elementOf(repo: Repo, { source: at }: SourcedRule): (Span & { source: Source }) | undefined {
  if (!at || at.repository) return undefined;
  const source = sourceOf(repo, at.path);
  const from = source.offsetOf(at.line);
  const [opening, another] = [...source.text.slice(from).matchAll(OPENING)].filter(
    ({ index }) => from + index < source.nextLine(from),
  );
  if (!opening || opening[1] || another) return undefined;
  const start = from + opening.index;
  return { source, start, end: endOfBraces(source, start) };
}

function endOfBraces({ text }: Source, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0) return start + index + 1;
  }
  return text.length;
}

const quoted = (words: string[]) => words.map((word) => JSON.stringify(word));
const indentAt = (source: Source, offset: number) => /^\s*/.exec(source.lead(offset))?.[0] ?? "";

function addVerbs(repo: Repo, rules: SourcedRule[], wanted: Wanted): Splice | undefined {
  const { verbs } = wanted;
  const [element] = rules.filter((rule) => isAbout(rule, wanted)).flatMap((rule) => elementOf(repo, rule) ?? []);
  const text = element?.source.slice(element) ?? "";
  const list = /Verbs:\s*\[\]string\{[^{}/]*"(?=,?\s*\})/.exec(text);
  // Names would keep a verb such as `list` or `create` from working.
  if (
    !element ||
    !list ||
    (/ResourceNames/.test(text) && verbs.some((verb) => !/^(get|update|patch|delete)$/.test(verb)))
  )
    return undefined;
  const at = element.start + list.index + list[0].length;
  const gap = list[0].includes("\n") ? `\n${indentAt(element.source, at)}` : " ";
  return insert(
    element.source,
    at,
    quoted(verbs)
      .map((verb) => `,${gap}${verb}`)
      .join(""),
  );
}

function addRule(repo: Repo, rules: SourcedRule[], { group, resource, verbs }: Permission): Splice | undefined {
  const [first, ...others] = rules.flatMap((rule) => elementOf(repo, rule) ?? []);
  if (!first) return undefined;
  const { source } = first;
  const follows = (last: Span, next: typeof first) =>
    next.source === source && /^,(\s|\/\/.*)*$/.test(source.text.slice(last.end, next.start));
  const last = others.reduce((end, next) => (follows(end, next) ? next : end), first);
  const indent = indentAt(source, last.start);
  const fields = [
    ["APIGroups:", [group]],
    ["Resources:", [resource]],
    ["Verbs:    ", verbs],
  ] as const;
  const lines = fields.map(([name, words]) => `${indent}\t${name} []string{${quoted([...words]).join(", ")}},\n`);
  const gap = source.lead(last.start) === indent ? `\n${indent}` : " ";
  return insert(source, last.end, `,${gap}{\n${lines.join("")}${indent}}`);
}
