import { LEVEL, locationOf } from "../../analysis/conditions/condition.js";
import { type ConditionEvaluator, SettingsEvaluator } from "../../analysis/conditions/evaluator.js";
import type { Settings } from "../../analysis/conditions/settings.js";
import type { Expr } from "../../analysis/syntax/ir.js";
import type { NotChecked } from "../../model/coverage.js";
import type { Location } from "../../model/location.js";
import { memoize, once } from "../../model/memoize.js";
import type { PodAccount, WorkloadNeeds } from "../../model/need.js";
import { markersIn } from "../../rbac/markers.js";
import { isVendored } from "../../repo/conventions.js";
import type { Copy } from "../builds.js";
import { needContextOf } from "../source/need-context.js";
import { Needs } from "../source/needs.js";
import type { ApiCallSite, PendingNeed, RequestOrigin } from "../source/request.js";
import type { HandOver } from "./hand-overs.js";
import { handOversIn } from "./hand-overs.js";
import type { KindIndex } from "./kinds/kind-index.js";
import { GoProgram } from "./language/reach/program.js";
import { callSitesOf } from "./libraries/index.js";
import { withoutOwnAdoptions, withoutRemoteOwners } from "./libraries/owner-references.js";
import { mayAskAt } from "./may-ask.js";
import { isInVendoredCode, Origins } from "./origins.js";
import { Pass } from "./pass.js";
import { bindingsUnder } from "./roles/bindings.js";
import { GoCreatedRules } from "./roles/created-rules.js";
import { findOperands } from "./roles/operands.js";
import { fixedPodAccounts, scopeOfPods } from "./roles/pod-accounts.js";
import { toleranceOf } from "./tolerance.js";
import { UpperBound } from "./upper-bound.js";

/** An API call site that can run. */
export interface ReachableCallSite {
  /** The same for one site in every program. */
  key: string;
  at: Location;
  /** The function that it is in. */
  within: string;
  /** Its kinds are known. */
  resolved: boolean;
  mayAsk: NotChecked["mayAsk"];
}

export interface ReachedCalls
  extends Pick<
    WorkloadNeeds,
    "needs" | "createdRules" | "podAccounts" | "operands" | "usesLibrary" | "doubts" | "bindings" | "markedRules"
  > {
  subcommand: string[];
  calls: ReachableCallSite[];
  /** Calls that hand a client to a library without a model, and can run. */
  handOvers: HandOver[];
}

/** A library's table of kinds lists all that it can handle, and not those that this program has it handle. */
const isVendoredChoice = ({ origin, target }: PendingNeed) => isInVendoredCode(origin) && target.unstructured === true;

/** What one Go program asks of the API server. It is read once, then judged under each workload's settings. */
export class ProgramAnalysis {
  private readonly pass: Pass;
  private readonly origins: Origins;
  private readonly callSites: ApiCallSite[];
  private readonly requests: PendingNeed[];
  private readonly createdRules: GoCreatedRules;
  private readonly accounts: { name: string; origin: RequestOrigin }[];
  private readonly operands: ReturnType<typeof findOperands>;
  private readonly needs: Needs;
  private readonly handOvers: HandOver[];
  private readonly upperBound: () => UpperBound;

  constructor(program: GoProgram, kinds: KindIndex, copies: Copy[]) {
    const pass = new Pass(program, kinds);
    this.pass = pass;
    this.origins = new Origins(pass);
    this.callSites = callSitesOf(pass);
    const found = this.callSites.flatMap(({ requests }) => requests).filter((request) => !isVendoredChoice(request));
    this.requests = withoutOwnAdoptions(pass.identities.hasOthers ? withoutRemoteOwners(found) : found);
    this.needs = new Needs(toleranceOf(pass, this.requests));
    this.handOvers = handOversIn(pass.code, new Set(this.callSites.map(({ site }) => site)));
    this.accounts = fixedPodAccounts(pass, this.callSites);
    this.operands = findOperands(pass, this.origins);
    this.createdRules = new GoCreatedRules(pass, this.callSites, this.origins, copies);
    this.upperBound = once(
      () => new UpperBound(new Pass(new GoProgram(program.typing, program.main, true), kinds), copies),
    );
  }

  under(settings: Settings): ReachedCalls {
    const evaluator = new SettingsEvaluator(this.pass.solver, settings);
    const canRun = ({ site }: { site: Expr }) => evaluator.reachability(this.origins.ofSite(site)).level > LEVEL.never;
    const needs = this.requests.flatMap((request) =>
      this.needs.of(request, this.origins.reachability(request, evaluator), evaluator),
    );
    const createdRules = this.createdRules.under(evaluator);
    const calls = this.callSites.filter(canRun).map(this.callSite);
    const handOvers = this.handOvers.filter(canRun);
    return {
      subcommand: this.pass.commands.picked(settings.words),
      needs,
      createdRules,
      podAccounts: this.accounts.flatMap(({ name, origin }) => this.podAccount(name, origin, evaluator) ?? []),
      usesLibrary: handOvers.length > 0 || this.callSites.some((site) => site.isTabled && canRun(site)),
      operands: this.operands(evaluator),
      bindings: once(() => bindingsUnder(this.pass, settings)),
      doubts: () => this.upperBound().beyond({ needs, createdRules, calls, handOvers }),
      markedRules: this.markedRules,
      calls,
      handOvers,
    };
  }

  private readonly markedRules = once(() =>
    this.pass.code.program.packages
      .filter(({ dir }) => !isVendored(dir))
      .flatMap(({ files }) => files.flatMap(({ text }) => markersIn(text)))
      .map(({ rule }) => rule),
  );

  private readonly callSite = memoize(
    ({ site, resolved }: ApiCallSite): ReachableCallSite => ({
      key: `${site.fn.file.path}@${site.pos}`,
      at: locationOf(site),
      within: site.fn.name,
      resolved,
      mayAsk: mayAskAt(site),
    }),
  );

  private podAccount(name: string, origin: RequestOrigin, evaluator: ConditionEvaluator): PodAccount | undefined {
    const reachability = evaluator.reachability(this.origins.of(origin));
    const scope =
      reachability.level === LEVEL.never ? undefined : scopeOfPods(this.requests, this.pass.places.watched, evaluator);
    return scope && { name, ...needContextOf(origin, reachability, evaluator), scope };
  }
}
