import type { NotChecked } from "../../model/coverage.js";
import type { Location } from "../../model/location.js";
import { memoize } from "../../model/memoize.js";
import type { Doubt, Need, PodAccount, WorkloadNeeds } from "../../model/need.js";
import { CLUSTER_SCOPED } from "../../model/need.js";
import type { Settings } from "../settings.js";
import { childProcessDoubts, doubtsIn } from "./doubts.js";
import { LEVEL, type Reachability, wordingOf } from "./guards/condition.js";
import type { ConditionEvaluator } from "./guards/gates.js";
import type { HandOver } from "./hand-overs.js";
import { handOversIn } from "./hand-overs.js";
import type { KindIndex } from "./kinds/kind-index.js";
import type { Program } from "./language/reach/program.js";
import type { Expr } from "./language/syntax/ir.js";
import { LIBRARY_MODELS } from "./libraries/index.js";
import { withoutOwnAdoptions, withoutRemoteOwners } from "./libraries/owner-references.js";
import { strayClientCalls } from "./libraries/runtime-client.js";
import { locationOf, needContextOf } from "./need-context.js";
import { isInVendoredCode, Origins } from "./origins.js";
import { Pass } from "./pass.js";
import { mayAskAt } from "./programs/may-ask.js";
import type { ApiCallSite, Origin, Request, RequestAttributes } from "./request.js";
import type { Copy } from "./roles/asset-files.js";
import { bindingsUnder } from "./roles/bindings.js";
import { CreatedRules } from "./roles/created-rules.js";
import { findOperands } from "./roles/operands.js";
import { fixedPodAccounts, scopeOfPods } from "./roles/pod-accounts.js";
import { type Tolerance, toleranceOf } from "./tolerance.js";

/** An API call site that can run. */
export interface CallSite {
  /** The same for one site in every program. */
  key: string;
  at: Location;
  /** The function that it is in. */
  within: string;
  /** Its kinds are known. */
  resolved: boolean;
  /** Its client may be another cluster's, so it asks for nothing. */
  untraced: boolean;
  mayAsk: NotChecked["mayAsk"];
}

export interface Judged
  extends Pick<
    WorkloadNeeds,
    "needs" | "createdRules" | "podAccounts" | "operands" | "usesLibrary" | "doubts" | "bindings"
  > {
  subcommand: string[];
  calls: CallSite[];
  /** Calls that hand a client to a library without a model, and can run. */
  handOvers: HandOver[];
}

/** A library's table of kinds lists all that it can handle, and not those that this program has it handle. */
const isVendoredChoice = ({ origin, target }: Request) => isInVendoredCode(origin) && target.unstructured === true;

/** What one Go program asks of the API server. It is read once, then judged under each workload's settings. */
export class ProgramAnalysis {
  private readonly pass: Pass;
  private readonly origins: Origins;
  private readonly callSites: ApiCallSite[];
  private readonly requests: Request[];
  private readonly createdRules: CreatedRules;
  private readonly accounts: { name: string; origin: Origin }[];
  private readonly operands: ReturnType<typeof findOperands>;
  private readonly isTolerated: Tolerance;
  private readonly handOvers: HandOver[];

  constructor(program: Program, kinds: KindIndex, copies: Copy[]) {
    const pass = new Pass(program, kinds);
    this.pass = pass;
    this.origins = new Origins(pass);
    const modelled = LIBRARY_MODELS.flatMap((model) => model(pass));
    this.callSites = [...modelled, ...strayClientCalls(pass, new Set(modelled.map(({ site }) => site)))];
    const found = this.callSites.flatMap(({ requests }) => requests).filter((request) => !isVendoredChoice(request));
    this.requests = withoutOwnAdoptions(pass.identities.hasOthers ? withoutRemoteOwners(found) : found);
    this.isTolerated = toleranceOf(pass, this.requests);
    this.handOvers = handOversIn(pass.code, new Set(this.callSites.map(({ site }) => site)));
    this.accounts = fixedPodAccounts(pass, this.callSites);
    this.operands = findOperands(pass, this.origins);
    this.createdRules = new CreatedRules(pass, this.callSites, this.origins, copies);
  }

  under(settings: Settings): Judged {
    const evaluator = this.pass.gates.evaluator(settings);
    let bindings: ReturnType<typeof bindingsUnder> | undefined;
    const canRun = ({ site }: { site: Expr }) => evaluator.reachability(this.origins.ofSite(site)).level > LEVEL.never;
    return {
      subcommand: this.pass.commands.picked(settings.words),
      needs: this.requests.flatMap((request) => this.need(request, evaluator) ?? []),
      createdRules: this.createdRules.under(evaluator),
      podAccounts: this.accounts.flatMap(({ name, origin }) => this.podAccount(name, origin, evaluator) ?? []),
      usesLibrary: this.handOvers.some(canRun) || this.callSites.some((site) => site.isTabled && canRun(site)),
      operands: this.operands(evaluator),
      bindings: () => (bindings ??= bindingsUnder(this.pass, settings)),
      doubts: () => [...this.doubts(), ...childProcessDoubts(this.pass, (site) => canRun({ site }))],
      calls: this.callSites.filter(canRun).map(this.callSite),
      handOvers: this.handOvers.filter(canRun),
    };
  }

  private knownDoubts?: Doubt[];
  private readonly doubts = () => (this.knownDoubts ??= doubtsIn(this.pass, this.callSites, this.requests));

  private readonly callSite = memoize(
    ({ site, resolved, requests }: ApiCallSite): CallSite => ({
      key: `${site.fn.file.path}@${site.pos}`,
      at: locationOf(site),
      within: site.fn.name,
      resolved,
      untraced: requests.length === 0 && this.pass.identities.doubted.has(site),
      mayAsk: mayAskAt(site),
    }),
  );

  private need(request: Request, evaluator: ConditionEvaluator): Need | undefined {
    const reachability = evaluator.reachability(this.origins.ofRequest(request));
    if (reachability.level === LEVEL.never || request.applies?.(evaluator) === false) return undefined;
    const ask = request.ask(evaluator);
    // Most settings leave most needs as they were, and the checks remember their answers for each need.
    const key = `${reachability.level} ${wordingOf(reachability)} ${reachability.explicit} ${reachability.guard} ${JSON.stringify(ask)}`;
    const known = this.needsOf(request);
    const need = known.get(key) ?? this.describe(request, ask, reachability, evaluator);
    known.set(key, need);
    return need;
  }

  private readonly needsOf = memoize((_: Request) => new Map<string, Need>());

  private describe(
    request: Request,
    ask: RequestAttributes,
    reachability: Reachability,
    evaluator: ConditionEvaluator,
  ): Need {
    const { group, resource, objectKind, groupUnknown, pluralGuessed, namespaced } = request.target;
    return {
      group,
      resource: request.subresource ? `${resource}/${request.subresource}` : resource,
      objectKind,
      groupUnknown,
      pluralGuessed,
      tolerated: this.isTolerated(request, ask.reason),
      ...(this.pass.identities.mayBeOthers(request.origin.site, request.origin.context) && { mayGoElsewhere: true }),
      ...ask,
      ...needContextOf(request.origin, reachability, evaluator),
      scope: namespaced === false ? CLUSTER_SCOPED : ask.scope,
    };
  }

  private podAccount(name: string, origin: Origin, evaluator: ConditionEvaluator): PodAccount | undefined {
    const reachability = evaluator.reachability(this.origins.of(origin));
    const scope =
      reachability.level === LEVEL.never ? undefined : scopeOfPods(this.requests, this.pass.places.watched, evaluator);
    return scope && { name, ...needContextOf(origin, reachability, evaluator), scope };
  }
}
