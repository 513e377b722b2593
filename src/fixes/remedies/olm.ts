import { groupBy, type Some } from "../../model/collections.js";
import type { State } from "../plan.js";
import { shapeOf } from "../rules.js";
import { documentAt } from "../text/document.js";
import { writePlainRule } from "../text/rule.js";
import { inParts, type Splice, sharing } from "../text/splice.js";
import { fieldAt } from "../text/tree.js";
import { quoted } from "../text/words.js";
import { type Demand, jointPermission } from "./demand.js";
import type { Offer } from "./offer.js";

/** An OLM bundle has no roles of its own: its ClusterServiceVersion lists rules for each account. */
export function offersOfCsvEntries(state: State, demands: readonly Demand[]): Offer[] {
  const grantable = demands.filter(
    ({ install, scope, account }) =>
      install.kind === "olm" && (typeof scope === "string" || scope.namespace === account.namespace),
  );
  const byEntry = groupBy(
    grantable,
    ({ install, account, scope }) => `${install.path} ${account.name} ${scope === "cluster"}`,
  );
  return byEntry.map((meets) => ({ meets, scores: [], role: "new", take: () => addEntry(state, meets) }));
}

function addEntry({ repo }: State, demands: Some<Demand>): Splice[] | undefined {
  const [{ variant, account, scope }] = demands;
  const csv = documentAt(repo, variant.workloads.find((workload) => workload.account === account)?.source);
  const strategy = fieldAt(csv?.tree, "spec", "install", "spec");
  const deployments = strategy?.fields?.get("deployments");
  const model = deployments?.items?.[0];
  if (!csv || !deployments || !model || deployments.flow) return undefined;

  const { source } = csv;
  const field = scope === "cluster" ? "clusterPermissions" : "permissions";
  const section = strategy?.fields?.get(field);
  if (section?.flow) return undefined;
  const keyIndent = source.lead(deployments.key.start);
  const dash = source.lead((section?.items?.[0] ?? model).start);
  const inner = " ".repeat(dash.length);
  const listIndent = " ".repeat(Math.max(0, dash.indexOf("-") - keyIndent.length));
  const permission = jointPermission(demands);
  const at = section ? source.nextLine(section.key.end) : source.lineStart(deployments.key.start);
  const opening = `${section ? "" : `${keyIndent}${field}:\n`}${dash}rules:\n`;
  const closing = `${inner}serviceAccountName: ${quoted(source, account.name, "")}\n`;
  return sharing([at, opening, closing, shapeOf(permission)], permission.resource, (resources) => {
    const rule = writePlainRule(source, listIndent, { ...permission, resources });
    return inParts(source, at, [opening, rule.replace(/^(?=.)/gm, inner), closing]);
  });
}
