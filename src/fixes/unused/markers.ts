// Takes out of the markers what is taken out of the roles that they generate, or the next `make` would put it back.
import { unique } from "../../model/collections.js";
import type { Install } from "../../model/install.js";
import type { PolicyRule } from "../../model/permission.js";
import { ruleCovers } from "../../rbac/coverage.js";
import { keyOfRequest } from "../../rbac/wildcards.js";
import type { Repo } from "../../repo/repo.js";
import { generatorOf } from "../generated/generator.js";
import { type Marker, markersOf } from "../generated/marker.js";
import { replace, type Splice } from "../text/splice.js";
import { requestsIn, rulesFor, type Trim } from "./trim.js";

const ARGUMENTS = {
  groups: "apiGroups",
  resources: "resources",
  resourceNames: "resourceNames",
  verbs: "verbs",
} as const;

export function trimMarkers(repo: Repo, installs: readonly Install[], trims: readonly Trim[]): Splice[] {
  const rules = installs
    .flatMap(({ variants }) => variants)
    .flatMap(({ roles }) => roles)
    .flatMap((role) => role.rules);
  const generated = unique(rules.flatMap(({ source }) => source?.path ?? [])).flatMap((path) => {
    const generator = generatorOf(repo, path);
    if (!generator) return [];
    const own = trims.filter(({ rule }) => rule.source?.path === path);
    const left = rules
      .filter(({ source }) => source?.path === path)
      .flatMap((rule) => own.find((trim) => trim.rule.source?.line === rule.source?.line)?.kept ?? rule);
    return { generator, own, left };
  });
  return markersOf(repo).flatMap((marker) => {
    const files = generated.filter(({ generator }) => generator.reads(marker.source.path));
    const own = files.flatMap((file) => file.own);
    const gone = new Set(own.flatMap(({ removed }) => removed).map(keyOfRequest));
    const requests = requestsIn(marker.rule, unique(own.flatMap(({ users }) => users)));
    const removed = requests.filter(
      (request) =>
        gone.has(keyOfRequest(request)) && !files.some(({ left }) => left.some((rule) => ruleCovers(rule, request))),
    );
    if (removed.length === 0) return [];
    const lines = rulesFor(marker.rule, requests, removed).map((rule) => `${copyOf(marker, rule)}\n`);
    return replace(marker.source, { start: marker.start, end: marker.source.nextLine(marker.end) }, lines.join(""));
  });
}

function copyOf(marker: Marker, rule: PolicyRule): string {
  const { source, words, start } = marker;
  const lists = Object.entries(ARGUMENTS).flatMap(([name, field]) => {
    const written = words.get(name) ?? [];
    const [first, last] = [written[0], written.at(-1)];
    if (!first || !last) return [];
    const spelt = rule[field].map((word) => {
      const same = written.find(({ value }) => value === word || (field === "apiGroups" && !word && value === "core"));
      return same ? source.slice(same) : word || '""';
    });
    return {
      from: first.start - start,
      to: last.end - start,
      text: spelt.join(source.text[first.start - 1] === "{" ? "," : ";"),
    };
  });
  return lists
    .sort((a, b) => b.from - a.from)
    .reduce((line, { from, to, text }) => line.slice(0, from) + text + line.slice(to), source.slice(marker));
}
