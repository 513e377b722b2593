// A Role that a chart renders once for each watched namespace, and puts into one fixed namespace every time.
import { groupBy } from "../../model/collections.js";
import { ruleCovers } from "../../rbac/coverage.js";
import { placeOf } from "../place.js";
import { type Allowance, allOf, type Plan, type State } from "../plan.js";
import { holderOf, holdingsOf } from "../proof/access.js";
import { requestsOf } from "../rules.js";
import { blocksAround, type Document, documentAt, textAt } from "../text/document.js";
import { replace, type Splice } from "../text/splice.js";
import { dependsOn } from "../text/template.js";
import { fieldAt } from "../text/tree.js";
import { speltOut } from "./account.js";
import type { ChartEdit, Demand } from "./demand.js";
import { findBinding } from "./subject.js";
import { keyChoosing } from "./target.js";

/** Gives the role and its binding the loop's namespace. The proof then finds what was needed in the old one. */
export function moveIntoLoop({ repo }: State, demands: readonly Demand[]): (ChartEdit & Plan)[] {
  const misplaced = demands.flatMap((demand) => {
    const { variant, account, scope, permission } = demand;
    const key = typeof scope === "string" ? undefined : keyChoosing(variant.values, scope.namespace);
    const held = holdingsOf(variant).find(
      ({ holder, role, rule }) =>
        holder === holderOf(account) &&
        role.kind === "Role" &&
        requestsOf(permission).some((request) => ruleCovers(rule, request)),
    );
    const binding = variant.bindings.find(({ roleRef }) => roleRef.kind === "Role" && roleRef.name === held?.role.name);
    return key && held && binding ? [{ demand, key, role: held.role, binding }] : [];
  });
  return groupBy(misplaced, ({ role }) => placeOf(role.source)).flatMap(([first, ...rest]) => {
    const documents = [documentAt(repo, first.role.source), findBinding(repo, first.binding)];
    const splices = allOf(documents.map((document) => document && toLoopNamespace(document, first.key)));
    if (!splices) return [];
    const isMoved: Allowance = ({ holder, namespace, request }, variant) =>
      namespace !== undefined &&
      holdingsOf(variant).some(
        (held) =>
          held.holder === holder &&
          placeOf(held.role.source) === placeOf(first.role.source) &&
          ruleCovers(held.rule, request),
      );
    const meets: ChartEdit["meets"] = [first.demand, ...rest.map(({ demand }) => demand)];
    return [{ meets, splices, grants: [], mayGain: isMoved, mayLose: isMoved }];
  });
}

function toLoopNamespace(document: Document, key: string): Splice | undefined {
  const { source, tree } = document;
  const loop = blocksAround(document).findLast(({ keyword }) => keyword === "range");
  const [field, old] = [fieldAt(tree, "metadata", "namespace"), textAt(document, "metadata", "namespace")];
  if (!loop || !field || !old || dependsOn(old, loop, source.slice(loop))) return undefined;
  if (!speltOut(loop.argument, source).includes(`.Values.${key}`)) return undefined;
  return replace(source, field, `{{ ${/(\$\w+)\s*:=/.exec(loop.argument)?.[1] ?? "."} }}`);
}
