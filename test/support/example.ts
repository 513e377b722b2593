import { join } from "node:path";
import { check } from "../../src/commands/check/index.js";
import { isWithin, overlay } from "../../src/repo/repo.js";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { PROJECT } from "./folder.js";
import { PACKAGES } from "./go-source.js";

export const CHART_ROLE = "charts/demo/templates/rbac.yaml";
export const DEPLOYMENT = "charts/demo/templates/deployment.yaml";
export const VALUES = "charts/demo/values.yaml";
const OVERLAY_ROLE = "config/rbac/role.yaml";
export const CONTROLLER = "internal/controller/cache_controller.go";
export const CONFIG = ".github/rolecall.yml";

/** The example operator, in memory. */
export const example = openWorkTree(join(PROJECT, "examples/demo-operator"));

// Steps that each turn one state of a repository into the next.

export const write = (path, text) => (repo) => overlay(repo, new Map([[path, text]]));

export const replace = (path, from, to) => (repo) => {
  if (!repo.read(path).includes(from)) throw new Error(`${path} does not hold ${from}`);
  return write(path, repo.read(path).replaceAll(from, to))(repo);
};

export const copy = (from, to) => (repo) =>
  overlay(repo, new Map(filesOf(repo, from).map((path) => [to + path.slice(from.length), repo.read(path)])));

export const remove = (folder) => (repo) =>
  overlay(repo, new Map(filesOf(repo, folder).map((path) => [path, undefined])));

export const move = (from, to) => (repo) => changed(repo, copy(from, to), remove(from));

export const append = (path, text) => (repo) => write(path, `${repo.read(path)}${text}\n`)(repo);

/** `when` is a Helm condition. */
export function chartRule(group, resource, verbs, when = "") {
  const rule = `  - apiGroups: ["${group}"]\n    resources: [${resource}]\n    verbs: [${verbs}]\n`;
  return replace(CHART_ROLE, "rules:\n", `rules:\n${when ? `{{- if ${when} }}\n${rule}{{- end }}\n` : rule}`);
}

/** Adds the imports that `code` uses to a Go file: the usual ones, and `others` by name. */
export const importsFor =
  (path, code, others = {}) =>
  (repo) => {
    const lines = Object.entries({ ...PACKAGES, cache: "", demov1: "example.com/demo-operator/api/v1", ...others })
      .filter(([name, from]) => from && new RegExp(`(?<![\\w./])${name}\\.[A-Z]`).test(code))
      .filter(([, from]) => !repo.read(path).includes(`"${from}"`))
      .map(([name, from]) => `\nimport ${name} "${from}"`);
    return write(
      path,
      repo.read(path).replace(/^package \w+$/m, (line) => line + lines.join("")),
    )(repo);
  };

export const goFile =
  (path, text, imports = {}) =>
  (repo) =>
    changed(repo, write(path, text), importsFor(path, text, imports));

/** Adds code to `Reconcile`, with its imports. */
export const inReconcile =
  (code, imports = {}) =>
  (repo) =>
    changed(repo, goLine(code), importsFor(CONTROLLER, code, imports));

export const overlayRule = (group, resource, verbs) =>
  replace(
    OVERLAY_ROLE,
    "rules:\n",
    `rules:\n- {apiGroups: ["${group}"], resources: [${resource}], verbs: [${verbs}]}\n`,
  );

/** Adds a line to `Reconcile`. */
export const goLine = (line) => replace(CONTROLLER, "\tcache.Status.Ready", `\t${line}\n\tcache.Status.Ready`);

export const changed = (repo, ...steps) => steps.reduce((state, step) => step(state), repo);

const filesOf = (repo, folder) => repo.files.filter((path) => isWithin(path, folder));

/** The example without its two bugs. */
export const healthy = changed(
  example,
  chartRule("", "secrets", "watch"),
  overlayRule("", "secrets", "watch"),
  chartRule("discovery.k8s.io", "endpointslices", "list, watch"),
);

/** The healthy example with its chart alone. */
export const chartOnly = changed(healthy, remove("config"), remove("Makefile"));

export const checkEdited = (repo, ...steps) => check({ head: changed(repo, ...steps) });

export const checkChange = (base, ...steps) => check({ base, head: changed(base, ...steps) });

/** Every finding as "status severity rule resource", sorted. */
export const findingsOf = ({ findings }) =>
  findings
    .map(({ status, severity, rule, resource }) => [status, severity, rule, resource].filter(Boolean).join(" "))
    .sort();

export const lineOf = (repo, path, text) =>
  repo
    .read(path)
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;
