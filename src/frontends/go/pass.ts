import { ALWAYS, all, any } from "../../analysis/conditions/condition.js";
import { Solver } from "../../analysis/conditions/solver.js";
import type { Context } from "../../analysis/flow/context.js";
import type { Call, Expr } from "../../analysis/syntax/ir.js";
import type { ApiCallSite, PendingNeed, RequestOrigin } from "../source/request.js";
import { CacheScope } from "./clients/cache-scope.js";
import { CachedKinds } from "./clients/cached-kinds.js";
import { GoIdentities } from "./clients/identities.js";
import { ManagerOptions } from "./clients/manager-options.js";
import { Places } from "./clients/places.js";
import { RuntimeClients } from "./clients/runtime-clients.js";
import { Code } from "./code/code.js";
import { Commands } from "./guards/commands.js";
import { Conditions } from "./guards/conditions.js";
import { Edges } from "./guards/edges.js";
import { SettingRefs } from "./guards/setting-refs.js";
import { Constants } from "./kinds/constants.js";
import type { KindIndex } from "./kinds/kind-index.js";
import { type FoundObject, Objects } from "./kinds/objects.js";
import type { GoValue } from "./language/flow/value.js";
import type { GoProgram } from "./language/reach/program.js";

/** One way of using a library, and what it asks of the API server. */
export type GoLibraryModel = (pass: Pass) => ApiCallSite[];

export interface RequestSpec extends Omit<PendingNeed, "target" | "origin" | "identity"> {
  target?: PendingNeed["target"];
  /** The client, manager or factory that it goes through, which tells who asks. */
  client?: GoValue[];
}

type FindKinds = (context: Context) => FoundObject[];
type AskFor = (target: NonNullable<FoundObject>, origin: RequestOrigin) => RequestSpec[];

/** Everything that a library model can ask about one program. */
export class Pass {
  readonly code: Code;
  readonly constants: Constants;
  readonly objects: Objects;
  readonly readings: SettingRefs;
  readonly conditions: Conditions;
  readonly commands: Commands;
  readonly solver: Solver;
  readonly identities: GoIdentities;
  readonly clients: RuntimeClients;
  readonly options: ManagerOptions;
  readonly cache: CacheScope;
  readonly cachedKinds: CachedKinds;
  readonly places: Places;

  constructor(
    program: GoProgram,
    readonly kinds: KindIndex,
  ) {
    this.code = new Code(program);
    this.constants = new Constants(this.code, kinds);
    this.objects = new Objects(this.code, kinds, this.constants);
    this.readings = new SettingRefs(this.code, this.constants);
    this.conditions = new Conditions(this.code, this.readings);
    this.commands = new Commands(this.code, this.constants);
    this.solver = new Solver(new Edges(this.code, this.conditions, this.commands).waysTo);
    this.identities = new GoIdentities(this.code, this.readings);
    this.clients = new RuntimeClients(this.code, this.constants);
    this.options = new ManagerOptions(this.code, this.conditions);
    this.cache = new CacheScope(this.options, this.objects, this.readings);
    this.cachedKinds = new CachedKinds(this.options, this.objects, this.readings);
    this.places = new Places(this.code, this.objects, this.readings, this.cache);
  }

  /** Finds the kinds at a site, apart for each caller that decides them, and says what is asked for each. */
  resolveCall(site: Expr, find: FindKinds, ask: AskFor): ApiCallSite {
    try {
      return this.code.flow.forSite(() => this.followCall(site, find, ask));
    } catch {
      // A fault on one call, such as values that nest past the stack, must not cost the others. It is listed.
      return { site, requests: [], resolved: false };
    }
  }

  private followCall(site: Expr, find: FindKinds, ask: AskFor): ApiCallSite {
    const instances = this.code.byCaller.ask(find, (found) =>
      found.every((each) => each && each.resource === found[0]?.resource),
    );
    const requests = instances.flatMap(({ answer, callers, context }) => {
      return answer.flatMap((target) => {
        if (!target) return [];
        const origin = { site, callers, context, namedAt: this.namingLine(target, site, callers) };
        const made = target.madeAt?.map((sites) =>
          all(sites.map((each) => this.conditions.at(each, this.code.anywhere))),
        );
        return ask(target, origin).map(({ client, ...asked }) => ({
          target,
          origin,
          ...asked,
          identity: client && this.identities.of(client),
          condition: all([made ? any(made) : ALWAYS, asked.condition ?? ALWAYS]),
        }));
      });
    });
    const found = instances.flatMap(({ answer }) => answer);
    const isOthers = ({ identity }: PendingNeed) => identity?.whose === "other";
    return {
      site,
      requests: requests.filter((request) => !isOthers(request)),
      elsewhere: requests.filter(isOthers),
      resolved: found.length > 0 && found.every(Boolean),
    };
  }

  /** The innermost line of a chain that shows the kind. The outer ones may only have supplied a receiver. */
  private namingLine(target: NonNullable<FoundObject>, site: Expr, callers: Call[]): Expr | undefined {
    const { typing } = this.code.program;
    const made = target.madeAt?.flat() ?? [];
    const shows = (line: Expr) =>
      made.some(({ fn }) => fn === line.fn) ||
      (line.kind === "call" &&
        line.args.some((arg) => this.objects.ofType(typing.typeOf(arg))?.resource === target.resource));
    const isDirect = callers.length < 3 || target.unstructured;
    return callers.find((line) => shows(line) && !shows(site)) ?? (isDirect ? callers.at(-1) : site);
  }

  /** For a site whose resources are fixed. */
  fixedCall(site: Expr, asked: Omit<PendingNeed, "origin">[]): ApiCallSite {
    const origin = { site, callers: [], context: this.code.anywhere };
    return { site, requests: asked.map((each) => ({ ...each, origin })), resolved: true };
  }
}
