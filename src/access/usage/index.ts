// Whether each grant is needed, unused or unknown. A grant wrongly called unused breaks an operator, so doubt wins.
import { cached, groupBy, unique, uniqueBy } from "../../model/collections.js";
import type { Install, Variant } from "../../model/install.js";
import type { AccountInventory, InventoryGrant, Observed } from "../../model/inventory.js";
import type { Doubt, WorkloadNeeds } from "../../model/need.js";
import type { PolicyRule } from "../../model/permission.js";
import type { Analysis } from "../../model/report.js";
import { type Catalog, createCatalog } from "../../rbac/catalog.js";
import { isDangerous, riskOf } from "../../rbac/danger.js";
import { type Grant, grantsOf } from "../../rbac/grants.js";
import type { ResourceRequest } from "../../rbac/match.js";
import { keyOfRequest, spellOut } from "../../rbac/wildcards.js";
import { accountsOf, type InstallAccount } from "./accounts.js";
import { doubtsAbout, mayHide, whyUnseen } from "./doubts.js";
import { Demands, namespacesOf, usesOf } from "./uses.js";

type GrantVerdict = Pick<InventoryGrant, "status" | "neededBy" | "onlyIn" | "inTheWay" | "cachedAt">;

const MAX_DOUBTS = 3;

/** What is known of the use that one account of one install makes of its grants. */
export class Usage {
  readonly runs: WorkloadNeeds[];
  readonly demands: Demands;
  readonly doubts: Doubt[];
  readonly coverage: AccountInventory["coverage"];
  private readonly verdicts = new Map<string, GrantVerdict>();
  private readonly spelt = new Map<string, ResourceRequest[]>();

  constructor(
    readonly account: InstallAccount,
    analysis: Analysis,
    private readonly catalog: Catalog,
    observed: readonly Observed[],
  ) {
    const names = new Map(account.variants.map(({ variant, account }) => [variant, account.name]));
    this.runs = analysis.runs.filter(({ variant, workload }) => names.get(variant) === workload.account.name);
    this.demands = new Demands(this.runs, observed);
    this.doubts = doubtsAbout(account, this.runs, this.demands, analysis);
    const own = analysis.workloads.filter((it) => it.install === account.install.path && it.account === account.name);
    const all = (level: AccountInventory["coverage"]) => own.every(({ coverage }) => coverage === level);
    this.coverage = all("none") ? "none" : all("full") ? "full" : "partial";
  }

  verdictOn(request: ResourceRequest): GrantVerdict {
    return cached(this.verdicts, keyOfRequest(request), (): GrantVerdict => {
      const served = this.demands.servedBy(request);
      const doubts = this.doubts.filter((doubt) => mayHide(doubt, request)).map(({ what }) => what);
      if (served.length > 0) {
        const onlyIn = doubts.length === 0 ? namespacesOf(served) : undefined;
        return { status: "needed", neededBy: usesOf(served), ...(onlyIn && { onlyIn }) };
      }
      const unseen = whyUnseen(request, this.catalog);
      const inTheWay = unseen ? [unseen] : unique(doubts).slice(0, MAX_DOUBTS);
      if (inTheWay.length > 0) return { status: "unknown", inTheWay };
      const listing = request.verb === "get" ? this.demands.servedBy({ ...request, verb: "list" }) : [];
      const cachedAt = listing.find(({ reason }) => reason === "cached-read")?.at;
      return { status: "unused", ...(cachedAt && { cachedAt }) };
    });
  }

  requestsIn(rule: PolicyRule): ResourceRequest[] {
    return cached(this.spelt, JSON.stringify({ ...rule, source: undefined }), () => {
      const asked = this.demands.all.flatMap(({ group = "", resources }) =>
        resources.map((resource) => ({ group, resource })),
      );
      return spellOut(rule, this.catalog, asked);
    });
  }

  /** Each once, for the first variant that has it. */
  grants(): (Grant & { variant: Variant })[] {
    const all = this.account.variants.flatMap(({ variant, account }) =>
      grantsOf(variant, account).map((grant) => ({ ...grant, variant })),
    );
    return uniqueBy(all, ({ rule, namespace }) => JSON.stringify([rule, namespace === undefined]));
  }
}

/** The accounts that hold a grant. `observedOf` gives what an audit log saw an account do. */
export function usagesOf(
  analysis: Analysis,
  observedOf: (account: InstallAccount) => readonly Observed[] = () => [],
): Usage[] {
  const catalog = createCatalog(analysis.kinds);
  return analysis.installs
    .flatMap(accountsOf)
    .filter(({ variants }) => variants.some(({ variant, account }) => grantsOf(variant, account).length > 0))
    .map((account) => new Usage(account, analysis, catalog, observedOf(account)));
}

export function inventoryOf(usage: Usage): AccountInventory {
  const { install, name, variants } = usage.account;
  const grants = usage
    .grants()
    .flatMap((grant) => usage.requestsIn(grant.rule).map((request) => entryOf(usage, install, grant, request)));
  const distinct = uniqueBy(grants, ({ group, resource, verb, resourceName, namespace }) =>
    JSON.stringify([group, resource, verb, resourceName, namespace === undefined]),
  );
  return {
    install: install.path,
    account: name,
    workloads: groupBy(
      variants.flatMap(({ workloads }) => workloads),
      ({ workload }) => workload.source?.path,
    ).map(([{ workload }]) => workload.name),
    programs: unique(usage.runs.map(({ program }) => program)),
    coverage: usage.coverage,
    grants: distinct.sort((a, b) => urgency(b) - urgency(a)),
  };
}

const urgency = ({ status, risk }: InventoryGrant) => ({ needed: 0, unknown: 1, unused: risk ? 3 : 2 })[status];

function entryOf(
  usage: Usage,
  install: Install,
  { rule, role, namespace, variant }: Grant & { variant: Variant },
  request: ResourceRequest,
): InventoryGrant {
  const { group, resource, verb, name } = request;
  const { onlyIn, ...verdict } = usage.verdictOn(request);
  // Whoever may list objects can read them all.
  const risk = verdict.cachedAt ? undefined : riskOf(request);
  return {
    group,
    resource,
    verb,
    ...(name !== undefined && { resourceName: name }),
    ...(namespace === undefined ? onlyIn && { onlyIn } : { namespace }),
    role: { kind: role.kind, name: role.name },
    ...(rule.source && { rule: rule.source }),
    ...(variant !== install.variants[0] && { values: variant.values }),
    ...verdict,
    ...(risk && { risk }),
    ...(isDangerous({ group, resource, verbs: [verb] }) && { isDangerous: true }),
  };
}
