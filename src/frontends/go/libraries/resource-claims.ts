// From Kubernetes 1.36, writing some fields of a ResourceClaim's status takes more than `resourceclaims/status`.

import { ALWAYS, all, fixed, LEVEL } from "../../../analysis/conditions/condition.js";
import { ALL_NAMESPACES } from "../../../model/need.js";
import { type ApiCallSite, isWrite, type PendingNeed } from "../../source/request.js";
import type { Pass } from "../pass.js";

const IS_CHECKED = fixed(LEVEL.unknown, "the cluster is Kubernetes 1.36 or later");

const isStatusOfClaim = ({ target, subresource }: PendingNeed) =>
  target.group === "resource.k8s.io" && target.resource === "resourceclaims" && subresource === "status";

/** Whether the program assigns one of these fields of a claim's status, or sets it in an apply configuration. */
function sets({ code, objects }: Pass, ...fields: string[]): boolean {
  const isAssigned = code.program.stores.some(
    ({ target }) =>
      target.kind === "select" &&
      fields.includes(target.name) &&
      target.from.kind === "select" &&
      target.from.name === "Status" &&
      objects.of(target.from.from, code.anywhere).some((it) => it?.resource === "resourceclaims"),
  );
  const builders = code.methodCalls(...fields.map((field) => `With${field}`));
  return (
    isAssigned || builders.some((it) => code.chainBefore(it, 5).some(({ name }) => name === "ResourceClaimStatus"))
  );
}

/** Adds those requests to each site that writes a claim's status. */
export function withClaimChecks(pass: Pass, sites: ApiCallSite[]): ApiCallSite[] {
  if (!sites.some(({ requests }) => requests.some(isStatusOfClaim))) return sites;
  const [setsDevices, binds] = [sets(pass, "Devices"), sets(pass, "Allocation", "ReservedFor")];
  const checksOf = (request: PendingNeed): PendingNeed[] => {
    const shared = { ...request, condition: all([request.condition ?? ALWAYS, IS_CHECKED]) };
    const writesOf: PendingNeed["ask"] = (evaluator) => {
      const { reason, scope, verbs } = request.ask(evaluator);
      return { reason, scope, verbs: verbs.filter(isWrite) };
    };
    const driver: PendingNeed["ask"] = (evaluator) => {
      const writes = writesOf(evaluator);
      const on = (nodes: string) => writes.verbs.map((verb) => `${nodes}:${verb}`);
      return { ...writes, verbs: on("associated-node"), orVerbs: on("arbitrary-node") };
    };
    const binding: PendingNeed["ask"] = (evaluator) => ({ ...writesOf(evaluator), scope: ALL_NAMESPACES });
    return [
      ...(setsDevices ? [{ ...shared, subresource: "driver", ask: driver }] : []),
      ...(binds ? [{ ...shared, subresource: "binding", ask: binding }] : []),
    ];
  };
  return sites.map((site) => ({
    ...site,
    requests: [...site.requests, ...site.requests.filter(isStatusOfClaim).flatMap(checksOf)],
  }));
}
