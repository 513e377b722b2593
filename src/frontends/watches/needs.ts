import { posix } from "node:path";
import type { Settings } from "../../analysis/conditions/settings.js";
import { groupOfApiVersion } from "../../model/api-version.js";
import type { Location } from "../../model/location.js";
import type { Need, Scope } from "../../model/need.js";
import { ALL_NAMESPACES, CLUSTER_SCOPED, SOMEWHERE } from "../../model/need.js";
import type { Catalog } from "../../rbac/catalog.js";
import type { Repo } from "../../repo/repo.js";
import { dig, listOf, textOf } from "../../yaml/data.js";
import { parseYaml } from "../../yaml/parse.js";
import { splitDocuments } from "../../yaml/split.js";
import { untemplate } from "../../yaml/template-text.js";
import { WATCH } from "../source/request.js";
import { type Target, targetOfKind } from "../source/target.js";

/** What an Ansible or Helm operator asks for, from its `watches.yaml` and, for Helm, the charts that it installs. */
export function watchesFileNeeds(repo: Repo, path: string, catalog: Catalog, settings: Settings): Need[] {
  const [section] = splitDocuments((repo.read(path) ?? "").replace(/^\uFEFF/, ""));
  if (!section) return [];
  const parsed = parseYaml(section.text);
  const watched = watchedReach(settings);
  const need = (target: Target, at: Location, details: Pick<Need, "reason" | "verbs"> & Partial<Need>): Need => {
    const { group, resource, objectKind, pluralGuessed, namespaced } = target;
    return {
      group,
      resource,
      objectKind,
      pluralGuessed,
      scope: namespaced === false ? CLUSTER_SCOPED : watched,
      evidence: [at],
      callPath: [],
      ...details,
    };
  };
  const entries = listOf(parsed.value).flatMap((entry, index) => {
    const at = { path, line: section.line - 1 + (parsed.spanOf([index])?.line ?? 1) };
    const target = targetOfKind(catalog, textOf(dig(entry, "group")), textOf(dig(entry, "kind")));
    const chart = textOf(dig(entry, "chart"));
    const operands = chart
      ? chartKinds(repo, posix.join(posix.dirname(path), chart.replace(/^\/opt\/helm\//, "")), catalog)
      : [];
    const verbs = [
      "get",
      "create",
      "patch",
      "delete",
      ...(dig(entry, "watchDependentResources") === false ? [] : WATCH),
    ];
    return [
      need(target, at, { reason: "watch", verbs: WATCH }),
      // Both add their finalizer with an update.
      ...(chart || dig(entry, "finalizer") ? [need(target, at, { reason: "call", verbs: ["update"] })] : []),
      ...(dig(entry, "manageStatus") === false
        ? []
        : [need(target, at, { reason: "call", verbs: ["update"], resource: `${target.resource}/status` })]),
      ...(chart
        ? [
            need(targetOfKind(catalog, "", "Secret"), at, {
              reason: "call",
              verbs: ["list", "create", "update", "delete"],
            }),
          ]
        : []),
      ...operands.map(({ target: operand, at: where, optional }) =>
        need(operand, where, {
          reason: "call",
          verbs,
          gate: optional
            ? { kind: "setting", state: "unknown", when: "a custom resource's values turn it on" }
            : undefined,
        }),
      ),
    ];
  });
  const elects = ["leader-elect", "enable-leader-election"].some((flag) => settings.flag(flag, true) === "true");
  const lease = need(
    targetOfKind(catalog, "coordination.k8s.io", "Lease"),
    { path, line: 1 },
    {
      reason: "leader-election",
      verbs: ["get", "create", "update"],
      scope: { in: "namespaces", names: [settings.flag("leader-election-namespace", false) || settings.namespace] },
    },
  );
  return elects ? [...entries, lease] : entries;
}

function watchedReach(settings: Settings): Scope {
  const namespaces = settings.env("WATCH_NAMESPACE");
  if (namespaces === null) return SOMEWHERE;
  return namespaces ? { in: "namespaces", names: namespaces.split(",").map((name) => name.trim()) } : ALL_NAMESPACES;
}

/** The kinds that a chart's templates spell out. Hooks and tests are not part of a release. */
function chartKinds(
  repo: Repo,
  chart: string,
  catalog: Catalog,
): { target: Target; at: Location; optional: boolean }[] {
  return repo.files
    .filter((path) => path.startsWith(`${chart}/templates/`) && /\.ya?ml$/.test(path))
    .flatMap((path) => {
      const { text, conditional } = untemplate(repo.read(path) ?? "");
      return splitDocuments(text).flatMap((section) => {
        const apiVersion = /^apiVersion: *["']?([a-z][\w./-]*)/m.exec(section.text)?.[1];
        const kind = /^kind: *["']?([A-Z][a-z]\w*)/m.exec(section.text);
        if (!apiVersion || !kind?.[1] || section.text.includes("helm.sh/hook")) return [];
        const line = section.line - 1 + section.text.slice(0, kind.index).split("\n").length;
        return [
          {
            target: targetOfKind(catalog, groupOfApiVersion(apiVersion), kind[1]),
            at: { path, line },
            optional: conditional.has(line),
          },
        ];
      });
    });
}
