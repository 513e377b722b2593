import type { Program } from "../go/reach/program.js";
import type { Location } from "../model/location.js";
import { memoize } from "../model/memoize.js";
import type { Need, PodAccount, Run } from "../model/need.js";
import { circumstancesOf, locationOf } from "./circumstances.js";
import { IDIOMS } from "./idioms/index.js";
import { withoutRemoteOwners } from "./idioms/owner-references.js";
import type { KindIndex } from "./kinds/kind-index.js";
import { isVendored, Origins } from "./origins.js";
import { Reader } from "./reader.js";
import { type Ask, CLUSTER_SCOPED, type Origin, type Request, type Sighting } from "./request.js";
import type { Copy } from "./roles/asset-files.js";
import { Delegations } from "./roles/delegations.js";
import { fixedPodAccounts, reachOfPods } from "./roles/pod-accounts.js";
import { LEVEL, type Verdict } from "./settings/condition.js";
import type { Judge } from "./settings/gates.js";
import type { Settings } from "./settings/settings.js";
import { type Tolerance, toleranceOf } from "./tolerance.js";

/** An API call site that can run. */
export interface CallSite {
  /** The same for one site in every program. */
  key: string;
  at: Location;
  /** Its kinds are known. */
  resolved: boolean;
  /** Its client may be another cluster's, so it asks for nothing. */
  untraced: boolean;
}

export interface Judged extends Pick<Run, "needs" | "delegations" | "podAccounts"> {
  subcommand: string[];
  calls: CallSite[];
}

/** A library's table of kinds lists all that it can handle, and not those that this program has it handle. */
const isVendoredChoice = ({ origin, target }: Request) => isVendored(origin) && target.unstructured === true;

/** What one Go program asks of the API server. It is read once, then judged under each workload's settings. */
export class ProgramNeeds {
  private readonly reader: Reader;
  private readonly origins: Origins;
  private readonly sightings: Sighting[];
  private readonly requests: Request[];
  private readonly delegations: Delegations;
  private readonly accounts: { name: string; origin: Origin }[];
  private readonly isTolerated: Tolerance;

  constructor(program: Program, kinds: KindIndex, copies: Copy[]) {
    const reader = new Reader(program, kinds);
    this.reader = reader;
    this.origins = new Origins(reader);
    this.sightings = IDIOMS.flatMap((idiom) => idiom(reader));
    const found = this.sightings.flatMap(({ requests }) => requests).filter((request) => !isVendoredChoice(request));
    this.requests = reader.identities.hasOthers ? withoutRemoteOwners(found) : found;
    this.isTolerated = toleranceOf(reader, this.requests);
    this.accounts = fixedPodAccounts(reader, this.sightings);
    this.delegations = new Delegations(reader, this.sightings, this.origins, copies);
  }

  under(settings: Settings): Judged {
    const judge = this.reader.gates.judge(settings);
    const canRun = ({ site }: Sighting) => judge.verdict(this.origins.ofSite(site)).level > LEVEL.never;
    return {
      subcommand: this.reader.commands.picked(settings.words),
      needs: this.requests.flatMap((request) => this.need(request, judge) ?? []),
      delegations: this.delegations.under(judge),
      podAccounts: this.accounts.flatMap(({ name, origin }) => this.podAccount(name, origin, judge) ?? []),
      calls: this.sightings.filter(canRun).map(this.callSite),
    };
  }

  private readonly callSite = memoize(
    ({ site, resolved, requests }: Sighting): CallSite => ({
      key: `${site.fn.file.path}@${site.pos}`,
      at: locationOf(site),
      resolved,
      untraced: requests.length === 0 && this.reader.identities.doubted.has(site),
    }),
  );

  private need(request: Request, judge: Judge): Need | undefined {
    const verdict = judge.verdict(this.origins.ofRequest(request));
    if (verdict.level === LEVEL.never || request.applies?.(judge) === false) return undefined;
    const ask = request.ask(judge);
    // Most settings leave most needs as they were, and the checks remember their answers for each need.
    const key = `${verdict.level} ${verdict.when} ${verdict.explicit} ${JSON.stringify(ask)}`;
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

  private podAccount(name: string, origin: Origin, judge: Judge): PodAccount | undefined {
    const verdict = judge.verdict(this.origins.of(origin));
    const reach =
      verdict.level === LEVEL.never ? undefined : reachOfPods(this.requests, this.reader.places.watched, judge);
    return reach && { name, ...circumstancesOf(origin, verdict, judge), reach };
  }
}
