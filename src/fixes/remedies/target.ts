import type { Values } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { documentAt } from "../text/document.js";
import { fromRoot } from "../text/template.js";
import type { Demand } from "./demand.js";

/** Where a new role holds. The suffix ends its name, and tells targets apart. */
export type RoleTarget = { suffix: string } & (
  | { in: "cluster" | "own-namespace" }
  /** A namespace that the code names, or the release's. */
  | { in: "namespace"; name: string }
  /** The namespaces that the user lists in a value, as a template expression. */
  | { in: "each"; of: string }
);

const EVERY_CLUSTER_HAS = ["default", "kube-system", "kube-public", "kube-node-lease"];

export const RELEASE_NAMESPACE = "{{ $.Release.Namespace }}";

export function targetOf({ scope, account, install, variant }: Demand): RoleTarget | undefined {
  if (scope === "cluster") return { in: "cluster", suffix: "cluster" };
  if (scope === "anywhere" || scope.namespace === account.namespace) return { in: "own-namespace", suffix: "local" };
  const name = scope.namespace;
  if (name === variant.namespace && install.kind === "helm")
    return { in: "namespace", name: RELEASE_NAMESPACE, suffix: "release" };
  if (JSON.stringify(variant.values).includes(name)) return chosenIn(variant.values, name);
  // A Role in a missing namespace fails the whole install.
  const exists = EVERY_CLUSTER_HAS.includes(name) || variant.roles.some(({ namespace }) => namespace === name);
  return exists ? { in: "namespace", name, suffix: name } : undefined;
}

/** The value that names a namespace, alone or in a list. */
export function keyChoosing(values: Values, namespace: string): string | undefined {
  const lists = (value: unknown) => (Array.isArray(value) ? value : `${value}`.split(",")).includes(namespace);
  return Object.keys(values).find((key) => isPlainKey(key) && lists(values[key]));
}

/** One Role does for demands in the namespace that a value names, and in the release's when it names none. */
export function sharedTarget(repo: Repo, demand: Demand, others: readonly Demand[]): RoleTarget | undefined {
  const keyOf = ({ variant, scope }: Demand) =>
    typeof scope === "string" ? undefined : keyChoosing(variant.values, scope.namespace);
  const own = targetOf(demand);
  const document = documentAt(repo, demand.workload.source);
  if (!document || (own?.in !== "each" && own?.in !== "own-namespace")) return own;
  const keys = (own.in === "each" ? [demand] : others.filter(({ install }) => install === demand.install)).map(keyOf);
  const name = document.source
    .slice(document.span)
    .match(
      /\{\{ (default \.Release\.Namespace \.Values\.[\w.]+|\.Values\.[\w.]+ \| default \.Release\.Namespace) \}\}/g,
    )
    ?.find((action) => keys.some((key) => key && action.includes(`.Values.${key} `)));
  return name ? { in: "namespace", name: fromRoot(name), suffix: featureOf(name) } : own;
}

function chosenIn(values: Values, namespace: string): RoleTarget | undefined {
  const key = keyChoosing(values, namespace);
  if (!key) return undefined;
  const of = Array.isArray(values[key])
    ? `$.Values.${key}`
    : `$.Values.${key} | default "" | nospace | splitList "," | compact`;
  return {
    in: "each",
    of,
    suffix: featureOf(of),
  };
}

/** Whether a template can write the value as `.Values.KEY`. */
export const isPlainKey = (key: string): boolean => /^[a-z]\w*(\.[a-z]\w*)*$/i.test(key);

/** A word for what an expression's first value is about: `.Values.batchScheduler.enabled` gives `batch-scheduler`. */
export function featureOf(expression: string): string {
  const key = /\.Values\.([\w.]+)/.exec(expression)?.[1] ?? "";
  const word = key.replace(/\.(enabled?|create|name)$/, "").replace(/.*\./, "");
  return word.replace(/(?<=[a-z])(?=[A-Z])|_/g, "-").toLowerCase();
}
