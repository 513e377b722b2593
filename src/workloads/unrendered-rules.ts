// Rules that a chart can grant and that no render shows, read from the text of its templates.

import { posix } from "node:path";
import type { Install } from "../model/install.js";
import type { Need } from "../model/need.js";
import type { PolicyRule } from "../model/permission.js";
import { isAmongTests, isForeign } from "../repo/conventions.js";
import type { Repo } from "../repo/repo.js";
import { HOLDS_RBAC, rbacInTemplate } from "../yaml/rbac-in-template.js";

interface Template {
  path: string;
  text: string;
}

interface InstanceChart {
  kinds: Set<string>;
  rules: PolicyRule[];
}

/** Whether a chart binds a role to an account that it does not create. */
function bindsOutsider(templates: Template[]): boolean {
  const written = (pattern: RegExp) =>
    templates.flatMap(({ text }) => Array.from(text.matchAll(pattern), ([, name]) => name));
  const created = written(/^kind: *ServiceAccount\b[\s\S]*?^ +name: *(.*\S)/gm);
  return written(/^subjects:[\s\S]*?^[ -]*name: *(.*\S)/gm).some((name) => !created.includes(name));
}

/**
 * Some operators hold few rights of their own: a second chart installs each custom resource, with a Role that it binds to
 * the operator's account. Such a chart looks that account up in the cluster and cannot be rendered, so its text is read.
 */
export function instanceRulesOf(repo: Repo, installs: readonly Install[]): (needs: Need[]) => PolicyRule[] | undefined {
  const charts = repo.files
    .filter((path) => posix.basename(path) === "Chart.yaml" && !isForeign(path) && !isAmongTests(path))
    .map((path) => posix.dirname(path))
    .filter((dir) => !installs.some(({ path }) => path === dir))
    .flatMap((dir) => readChart(repo, dir) ?? []);
  return (needs) => {
    const isServed = ({ kinds }: InstanceChart) =>
      needs.some(
        ({ reason, objectKind = "", group, gate }) =>
          reason === "watch" && group.includes(".") && kinds.has(objectKind) && gate?.state !== "off",
      );
    const served = charts.filter(isServed);
    return served.length > 0 ? served.flatMap(({ rules }) => rules) : undefined;
  };
}

function readChart(repo: Repo, dir: string): InstanceChart | undefined {
  const templates = templatesOf(repo, dir);
  if (!bindsOutsider(templates)) return undefined;
  const kinds = templates.flatMap(({ text }) => [...text.matchAll(/^kind: *(\w+)/gm)].map(([, kind = ""]) => kind));
  const rules = rulesIn(templates).map(({ rule }) => rule);
  return { kinds: new Set(kinds.filter((kind) => !/^(Cluster)?Role(Binding)?$/.test(kind))), rules };
}

/** No probe finds every branch, such as one for a key of a map that is empty by default. */
export function branchRulesOf(repo: Repo, { kind, path, variants: [usual] }: Install): PolicyRule[] {
  const sources = usual?.roles.flatMap(({ rules }) => rules.flatMap(({ source }) => source ?? [])) ?? [];
  return rulesIn(kind === "helm" ? templatesOf(repo, path) : [])
    .filter(
      ({ at, inBranch }) => inBranch && !sources.some((source) => source.path === at.path && source.line === at.line),
    )
    .map(({ rule }) => rule);
}

function templatesOf(repo: Repo, chart: string): Template[] {
  const folder = posix.join(chart, "templates/");
  return repo.files
    .filter((path) => path.startsWith(folder) && !/crd/i.test(path.slice(folder.length)))
    .map((path) => ({ path, text: repo.read(path) ?? "" }));
}

const rulesIn = (templates: Template[]) =>
  templates
    .filter(({ text }) => HOLDS_RBAC.test(text))
    .flatMap(({ path, text }) =>
      rbacInTemplate(text).flatMap(({ what, line, inBranch }) =>
        what.type === "rule" ? [{ rule: what.rule, at: { path, line }, inBranch }] : [],
      ),
    );
