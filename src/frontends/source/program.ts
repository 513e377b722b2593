import { type Condition, LEVEL, locationOf } from "../../analysis/conditions/condition.js";
import { ignoringConditions, SettingsEvaluator } from "../../analysis/conditions/evaluator.js";
import type { Settings } from "../../analysis/conditions/settings.js";
import { Sites } from "../../analysis/conditions/sites.js";
import { CallGraph } from "../../analysis/flow/call-graph.js";
import type { Expr } from "../../analysis/syntax/ir.js";
import { uniqueBy } from "../../model/collections.js";
import type { NotChecked } from "../../model/coverage.js";
import { memoize } from "../../model/memoize.js";
import type { Doubt, ProgramNeeds } from "../../model/need.js";
import { code } from "../../model/prose.js";
import type { Catalog } from "../../rbac/catalog.js";
import { programNeeds } from "../front-end.js";
import { type CallSite, callSitesOf, type SourceRequest } from "./call-sites.js";
import { CreatedRules } from "./created-rules.js";
import { Identities } from "./identities.js";
import type { Language, ProgramStart, Workspace } from "./language.js";
import { type Query, semanticsOf } from "./library.js";
import { Needs } from "./needs.js";
import type { Sources } from "./sources.js";
import { type Lead, leadsIn } from "./unread.js";

const UNRESOLVED = "the kind of object is not known until run time";

const lineOf = (site: Expr) => Object.values(locationOf(site)).join(":");
const doubt = ({ site, what, mayAsk }: Lead): Doubt => ({ what: `${code(lineOf(site))} ${what}.`, mayAsk });

/** What one program asks of the API server. It is read once, then judged under each container's settings. */
export class Program {
  private readonly sites: Sites;
  private readonly identities: Identities;
  private readonly callSites: CallSite[];
  private readonly requests: SourceRequest[];
  private readonly createdRules: CreatedRules;
  private readonly leads: Lead[];
  private readonly faults: NotChecked[];
  private readonly needs = new Needs((request) => ({ tolerated: (request as SourceRequest).isTolerated || undefined }));

  constructor(
    private readonly language: Language,
    workspace: Workspace,
    sources: Sources,
    private readonly start: ProgramStart,
    catalog: Catalog,
  ) {
    const { libraries } = language;
    const moduleAt = (path: string | undefined) => (path === undefined ? undefined : sources.moduleAt(path));
    const graph = new CallGraph(
      {
        modules: start.files.map(sources.moduleAt),
        calls: start.calls ?? [],
        isImported: start.isImported,
        possible: (start.possible ?? []).map(sources.moduleAt),
      },
      {
        ...semanticsOf(libraries),
        moduleAt: (specifier, { path }) => moduleAt(workspace.resolve(specifier, path, start)),
        submodule: ({ file }, name) => moduleAt(workspace.submodule?.(file.path, name)),
        parentsOf: ({ file }) => (workspace.parentsOf?.(file.path) ?? []).map(sources.moduleAt),
      },
    );
    const { flow, libraryCalls } = graph;
    const query: Query = {
      flow,
      catalog,
      start,
      calls: memoize((path: RegExp) => libraryCalls.filter((call) => path.test(call.path))),
      versionOf: memoize((dependency: string) => workspace.versionOf(dependency, start)),
    };
    this.identities = new Identities(flow, libraryCalls, libraries);
    this.sites = new Sites(graph);
    this.callSites = callSitesOf(libraryCalls, libraries, query, this.sites, this.identities);
    this.requests = this.callSites.flatMap(({ requests }) => requests);
    this.createdRules = new CreatedRules(graph, this.sites, this.requests);
    this.leads = leadsIn(graph, libraries, this.callSites, start);
    this.faults = graph.facts.modules.flatMap(({ file }) => sources.faults.get(file.path) ?? []);
  }

  under(settings: Settings): ProgramNeeds {
    const evaluator = new SettingsEvaluator(this.sites.solver, settings);
    const canHold = (condition: Condition) => evaluator.reachability(condition).level > LEVEL.never;
    const calls = this.callSites
      .filter(({ site }) => canHold(this.reached(site)))
      .map((call) => ({ ...call, resolved: !call.unresolved || !canHold(call.unresolved.condition) }));
    const listed = this.leads.filter((lead) => lead.listed && canHold(this.reached(lead.site)));
    const unresolved = calls.flatMap(({ site, resolved, unresolved }): Lead[] =>
      resolved ? [] : [{ site, what: "", mayAsk: unresolved?.mayAsk, listed: { why: UNRESOLVED } }],
    );
    const isContested = this.identities.loads.some(
      (load) => evaluator.reachability(this.reached(load)).level > LEVEL.off,
    );
    const needs = this.requests.flatMap((request) =>
      this.needs.of(request, evaluator.reachability(isContested ? request.contested : request.condition), evaluator),
    );
    return programNeeds(this.start.name, {
      language: this.language.name,
      needs,
      createdRules: this.createdRules.under(evaluator),
      unread: [...this.faults, ...uniqueBy([...listed, ...unresolved].map(entryOf), ({ what }) => what)],
      usesLibrary: listed.some((lead) => lead.listed?.isLibrary),
      calls: calls.map(({ site, resolved }) => ({ key: `${site.fn.file.path}@${site.pos}`, resolved })),
      doubts: () => {
        const isNeed = ({ condition }: SourceRequest) => canHold(condition);
        return this.upperBound(
          settings,
          this.requests.filter((request) => !isNeed(request) || request.target.pluralGuessed),
        );
      },
    });
  }

  private readonly reached = memoize((site: Expr) => this.sites.at(site));

  /** Anything in the files that the program imports may run. */
  private upperBound(settings: Settings, requests: SourceRequest[]): Doubt[] {
    const evaluator = ignoringConditions(settings);
    const asking = ({ origin, target, subresource, ask }: SourceRequest): Lead => {
      const { verbs, possibleVerbs = [] } = ask(evaluator);
      const resource = [target.pluralGuessed ? "*" : target.resource, subresource].filter(Boolean).join("/");
      return { site: origin.site, what: "may ask for it", mayAsk: [{ resource, verbs: [...verbs, ...possibleVerbs] }] };
    };
    return [
      ...requests.map(asking),
      ...this.leads,
      ...this.callSites.flatMap(({ site, unresolved }) =>
        unresolved ? { site, what: "asks for a kind that is not known until run time", mayAsk: unresolved.mayAsk } : [],
      ),
      ...this.createdRules.writes.map(({ origin }) => ({
        site: origin.site,
        what: "hands out rules, and must hold them",
      })),
    ].map(doubt);
  }
}

function entryOf({ site, mayAsk, listed }: Lead): NotChecked {
  const { what, why = "" } = listed ?? {};
  const key = what ?? `call in ${site.fn.name}`;
  return { what: what ?? lineOf(site), why, cause: "limit", at: locationOf(site), key, ...(mayAsk && { mayAsk }) };
}
