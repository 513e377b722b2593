import { memoize } from "../go/memoize.js";
import type { Program } from "../go/reach/program.js";
import { VENDORED } from "../go/source/workspace.js";
import type { Location } from "../model/location.js";
import type { Delegation, Need, PodAccount, Reach, Run } from "../model/need.js";
import type { BindingKind, RoleKind } from "../model/permission.js";
import { circumstancesOf, locationOf } from "./circumstances.js";
import { IDIOMS } from "./idioms/index.js";
import type { KindIndex } from "./kinds/kind-index.js";
import { Reader } from "./reader.js";
import { type Ask, type Origin, type Request, type Sighting, SOMEWHERE } from "./request.js";
import { type Copy, findAssets } from "./roles/asset-files.js";
import { assetHandouts } from "./roles/assets.js";
import { type Handout, RBAC_GROUP, writesOf } from "./roles/handout.js";
import { roleReferences, ruleConfigurations, ruleLiterals } from "./roles/literals.js";
import { fixedPodAccounts, reachOfPods } from "./roles/pod-accounts.js";
import { ALWAYS, all, any, type Condition, fixed, LEVEL, type Verdict, weaker } from "./settings/condition.js";
import { Judge } from "./settings/gates.js";
import type { Settings } from "./settings/settings.js";
import { type Tolerance, testedCalls, toleranceOf } from "./tolerance.js";

export interface Judged extends Pick<Run, "needs" | "delegations" | "podAccounts"> {
  subcommand: string[];
  /** The API call sites that can run. `key` is the same for one site in every program. */
  calls: { key: string; at: Location; resolved: boolean }[];
}

const CLUSTER_SCOPED: Reach = { in: "cluster", why: "cluster-scoped" };

const IN_VENDORED_CODE = fixed(LEVEL.unknown, "the vendored library takes that path");
const IS_SERVED = fixed(LEVEL.crd, "the cluster serves that API");
const isVendored = ({ site, callers }: Origin) => VENDORED.test((callers.at(-1) ?? site).fn.file.path);

/** A library's table of kinds lists all that it can handle, and not those that this program has it handle. */
const isVendoredChoice = ({ origin, target }: Request) =>
  isVendored(origin) && "unstructured" in target && target.unstructured === true;

/** What one Go program asks of the API server. It is read once, then judged under each workload's settings. */
export class ProgramNeeds {
  private readonly reader: Reader;
  private readonly sightings: Sighting[];
  private readonly requests: Request[];
  private readonly handouts: Handout[];
  private readonly accounts: { name: string; origin: Origin }[];
  private readonly mayBeUnserved: Set<Origin["site"]>;
  private readonly isTolerated: Tolerance;

  constructor(program: Program, kinds: KindIndex, copies: Copy[]) {
    const reader = new Reader(program, kinds);
    this.reader = reader;
    this.sightings = IDIOMS.flatMap((idiom) => idiom(reader));
    this.requests = this.sightings.flatMap(({ requests }) => requests).filter((request) => !isVendoredChoice(request));
    this.isTolerated = toleranceOf(reader, this.requests);
    this.mayBeUnserved = testedCalls(reader, /api\/meta\.IsNoMatchError$/);
    this.accounts = fixedPodAccounts(reader, this.sightings);
    const mayWriteRbac = this.sightings.some(
      ({ writes, resolved, requests }) =>
        writes && (!resolved || requests.some(({ target }) => target.group === RBAC_GROUP)),
    );
    const assets = mayWriteRbac ? findAssets(program, copies) : [];
    const inAssets = assets.flatMap((asset) =>
      assetHandouts(asset, { site: asset.site, callers: [], context: reader.code.anywhere }),
    );
    this.handouts = mayWriteRbac
      ? [...ruleLiterals(reader), ...ruleConfigurations(reader), ...roleReferences(reader), ...inAssets]
      : [];
  }

  under(settings: Settings): Judged {
    const judge = new Judge(this.reader.gates, settings);
    const canRun = ({ site }: Sighting) => judge.verdict(this.conditionOfSite(site)).level > LEVEL.never;
    return {
      subcommand: this.reader.commands.picked(settings.words),
      needs: this.requests.flatMap((request) => this.need(request, judge) ?? []),
      delegations: this.handouts.flatMap((handout) => this.delegation(handout, judge) ?? []),
      podAccounts: this.accounts.flatMap(({ name, origin }) => this.podAccount(name, origin, judge) ?? []),
      calls: this.sightings
        .filter(canRun)
        .map(({ site, resolved }) => ({ key: `${site.fn.file.path}@${site.pos}`, at: locationOf(site), resolved })),
    };
  }

  private readonly conditionOfSite = memoize((site: Origin["site"]) =>
    this.reader.conditions.at(site, this.reader.code.anywhere),
  );

  private readonly conditionOf = memoize(
    ({ site, callers, context }: Origin): Condition =>
      all([site, ...callers].map((each) => this.reader.conditions.at(each, context))),
  );

  private readonly conditionOfUse = memoize((use: Request | Handout) => {
    const { origin, condition = ALWAYS } = use;
    return all([
      this.conditionOf(origin),
      condition,
      isVendored(origin) ? IN_VENDORED_CODE : ALWAYS,
      [origin.site, ...origin.callers].some((site) => this.mayBeUnserved.has(site)) &&
      "target" in use &&
      use.target.group.includes(".") &&
      !use.target.own
        ? IS_SERVED
        : ALWAYS,
    ]);
  });

  /** That the program writes objects of a kind. A write of an unknown kind may be one. */
  private readonly writing = memoize((kind: string) => {
    const known = writesOf(this.requests, RBAC_GROUP, kind).map((request) => this.conditionOfUse(request));
    const unknown = this.sightings
      .filter(({ writes, resolved }) => writes && !resolved)
      .map(({ site }) => this.conditionOfSite(site));
    return { known: any(known), possible: any([...known, ...unknown]) };
  });

  private need(request: Request, judge: Judge): Need | undefined {
    const verdict = judge.verdict(this.conditionOfUse(request));
    if (verdict.level === LEVEL.never) return undefined;
    const ask = request.ask(judge);
    // Most settings leave most needs as they were, and the checks remember their answers for each need.
    const key = `${verdict.level} ${verdict.when} ${verdict.explicit} ${ask.reason} ${ask.verbs} ${ask.orVerbs} ${JSON.stringify(ask.reach)}`;
    const known = this.needsOf(request);
    const need = known.get(key) ?? this.describe(request, ask, verdict, judge);
    known.set(key, need);
    return need;
  }

  private readonly needsOf = memoize((_: Request) => new Map<string, Need>());

  private describe(request: Request, ask: Ask, verdict: Verdict, judge: Judge): Need {
    const { group, resource, objectKind, groupUnknown, pluralGuessed, namespaced } = request.target;
    return {
      group,
      resource: request.subresource ? `${resource}/${request.subresource}` : resource,
      objectKind,
      groupUnknown,
      pluralGuessed,
      tolerated: this.isTolerated(request, ask.reason),
      ...ask,
      ...circumstancesOf(request.origin, verdict, judge),
      reach: namespaced === false ? CLUSTER_SCOPED : ask.reach,
    };
  }

  private delegation(handout: Handout, judge: Judge): Delegation | undefined {
    const { what, asset } = handout;
    const written = handout.into
      .map((kind) => ({ kind, verdict: judge.verdict(this.writing(kind)[asset ? "possible" : "known"]) }))
      .filter(({ verdict }) => verdict.level > LEVEL.never)
      .sort((a, b) => b.verdict.level - a.verdict.level);
    const verdict = written[0] && weaker(judge.verdict(this.conditionOfUse(handout)), written[0].verdict);
    if (!verdict || verdict.level === LEVEL.never) return undefined;
    const found = circumstancesOf(handout.origin, verdict, judge);
    const circumstances = { ...found, reach: SOMEWHERE, evidence: asset ? [asset, ...found.evidence] : found.evidence };
    const kinds = written.map(({ kind }) => kind);
    return what.type === "rule"
      ? { ...what, ...circumstances, roleKinds: kinds as RoleKind[] }
      : { ...what, ...circumstances, bindingKinds: kinds as BindingKind[] };
  }

  private podAccount(name: string, origin: Origin, judge: Judge): PodAccount | undefined {
    const verdict = judge.verdict(this.conditionOf(origin));
    if (verdict.level === LEVEL.never) return undefined;
    const reach = reachOfPods(this.requests, this.reader.places.watched, judge);
    return reach && { name, ...circumstancesOf(origin, verdict, judge), reach };
  }
}
