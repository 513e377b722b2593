// All that a program may ask for, whatever the conditions. A grant is unused only if it lies outside this.

import { locationOf } from "../../analysis/conditions/condition.js";
import { ignoringConditions } from "../../analysis/conditions/evaluator.js";
import { Settings } from "../../analysis/conditions/settings.js";
import type { Expr } from "../../analysis/syntax/ir.js";
import { unique, uniqueBy } from "../../model/collections.js";
import type { Location } from "../../model/location.js";
import type { CreatedRule, Doubt, ProgramNeeds } from "../../model/need.js";
import { code } from "../../model/prose.js";
import type { Copy } from "../builds.js";
import type { ApiCallSite, PendingNeed } from "../source/request.js";
import { present } from "./code/code.js";
import { optionWrites } from "./code/option-writes.js";
import { childProcesses, type HandOver, handOversIn } from "./hand-overs.js";
import type { GoValue } from "./language/flow/value.js";
import { entryNamed } from "./language/syntax/entries.js";
import { EVENT_SINKS } from "./libraries/events.js";
import { callSitesOf } from "./libraries/index.js";
import { ownerChanges } from "./libraries/owner-references.js";
import { mayAskAt } from "./may-ask.js";
import { Origins } from "./origins.js";
import type { Pass } from "./pass.js";
import { GoCreatedRules } from "./roles/created-rules.js";
import { RBAC_GROUP, RBAC_PACKAGE } from "./roles/write-site.js";

/** What one container's run already tells of the program. */
interface KnownCalls extends Pick<ProgramNeeds, "needs" | "createdRules"> {
  calls: { at: Location; resolved: boolean }[];
  handOvers: HandOver[];
}

/** `key` is equal to that of a need, an unresolved call or a hand-over that says the same. */
type Possibility = Doubt & { key?: string };

const EVENTS = { resource: "events", verbs: ["create", "patch"] };
const MANAGER_MAY_ASK = [
  EVENTS,
  ...["leases", "configmaps", "endpoints"].map((resource) => ({ resource, verbs: ["get", "create", "update"] })),
  ...["tokenreviews", "subjectaccessreviews"].map((resource) => ({ resource, verbs: ["create"] })),
];

const lineOf = (at: Location | undefined) => `${at?.path}:${at?.line}`;
const keyOfRule = (rule: CreatedRule) =>
  JSON.stringify([rule.evidence[0], rule.type === "rule" ? rule.rule : rule.roleRef]);

const doubt = (site: Expr, what: string, mayAsk?: Doubt["mayAsk"]): Doubt => ({
  what: `${code(lineOf(locationOf(site)))} ${what}.`,
  mayAsk,
});

/** Its pass is over the program in which every method of every type that is made counts as called. */
export class UpperBound {
  private readonly possibilities: Possibility[];

  constructor(pass: Pass, copies: Copy[]) {
    const callSites = callSitesOf(pass);
    const requests = callSites.flatMap(({ requests, elsewhere = [] }) => [...requests, ...elsewhere]);
    const evaluator = ignoringConditions(new Settings("", { args: [] }, { env: {}, hiddenEnv: true }));
    const verbsOf = (request: PendingNeed) => {
      const { verbs, orVerbs = [], possibleVerbs = [], unsentVerbs = [] } = request.ask(evaluator);
      return unique([...verbs, ...orVerbs, ...possibleVerbs, ...unsentVerbs]);
    };
    const changes = requests.filter(
      (request) => !request.subresource && verbsOf(request).some((verb) => verb === "update" || verb === "patch"),
    );
    this.possibilities = [
      ...requests.flatMap((request) => verbsOf(request).map((verb) => asking(request, verb))),
      ...new GoCreatedRules(pass, callSites, new Origins(pass), copies).under(evaluator).map(handingOut),
      ...unreadIn(pass, callSites),
      ...checksOnOwners(pass, changes),
      ...unreadRoles(pass, requests).map((site) =>
        doubt(site, "hands out rules that are not known before it runs, and must hold them"),
      ),
    ];
  }

  /** What the program may ask for that a run does not list. */
  beyond({ needs, createdRules, calls, handOvers }: KnownCalls): Doubt[] {
    const told = new Set([
      ...needs.flatMap(({ resource, verbs, orVerbs = [], evidence }) =>
        [...verbs, ...orVerbs].map((verb) => `${lineOf(evidence.at(-1))} ${resource} ${verb}`),
      ),
      ...createdRules.map(keyOfRule),
      ...calls.flatMap(({ at, resolved }) => (resolved ? [] : lineOf(at))),
      ...handOvers.map(({ library }) => library),
    ]);
    return this.possibilities.flatMap(({ key, ...rest }) => (key && told.has(key) ? [] : rest));
  }
}

function asking({ origin: { site }, target, subresource, identity }: PendingNeed, verb: string): Possibility {
  const named = (resource: string) => (subresource ? `${resource}/${subresource}` : resource);
  const what = identity?.whose === "other" ? "seems to use another cluster's or user's client" : "may ask for it";
  return {
    ...doubt(site, what, [{ resource: named(target.pluralGuessed ? "*" : target.resource), verbs: [verb] }]),
    key: `${lineOf(locationOf(site))} ${named(target.resource)} ${verb}`,
  };
}

function handingOut(created: CreatedRule): Possibility {
  const { resources = [], verbs = [] } = created.type === "rule" ? created.rule : {};
  const isPlain = resources.length > 0 && !resources.some((resource) => resource.includes("*"));
  const instead = ["roles", "clusterroles"].map((resource) => ({ resource, verbs: ["escalate", "bind"] }));
  return {
    what: `${code(lineOf(created.evidence[0]))} may hand it out, and must then hold it.`,
    mayAsk: isPlain ? [...resources.map((resource) => ({ resource, verbs })), ...instead] : undefined,
    key: keyOfRule(created),
  };
}

/** Requests that are made out of sight: for an unknown kind, by a library, or by another process. */
function unreadIn({ code: program, options }: Pass, callSites: ApiCallSite[]): Possibility[] {
  const handOvers = handOversIn(program, new Set(callSites.map(({ site }) => site)));
  return [
    ...callSites
      .filter(({ resolved }) => !resolved)
      .map(({ site }) => ({
        ...doubt(site, "asks for a kind that is not known until run time", mayAskAt(site)),
        key: lineOf(locationOf(site)),
      })),
    ...handOvers.map(({ site, library }) => ({ ...doubt(site, `gives a client to ${code(library)}`), key: library })),
    ...childProcesses(program).map(({ call }) => doubt(call, "starts another program, which can use the account")),
    ...program.methodCalls(...EVENT_SINKS).map(({ call }) => doubt(call, "lets any code record events", [EVENTS])),
    ...options.escapes().map((site) => doubt(site, "lets a library set the manager's options", MANAGER_MAY_ASK)),
  ];
}

/** Which object gets which owner is often not followed, so every one that is changed may get any. */
function checksOnOwners({ code }: Pass, changes: readonly PendingNeed[]): Doubt[] {
  const inLiterals = code
    .literals("ObjectMeta", /meta\/v1$/)
    .flatMap((meta) => entryNamed(meta, "OwnerReferences") ?? []);
  const sites = [...ownerChanges(code).map(([site]) => site), ...inLiterals];
  const written = uniqueBy(changes, ({ target }) => target.resource);
  const deletes = written.map(({ target: { group, resource, groupUnknown } }) => ({
    ...(!groupUnknown && { group }),
    resource,
    verbs: ["delete"],
  }));
  const [first] = sites;
  // The helpers of controller-runtime name their owner, and are among the requests.
  const byHand = sites.find((site) => site.kind !== "call" || site.args.length < 2);
  const why = "sets owners, for which some clusters require it";
  return [
    ...(first ? [doubt(first, why, deletes)] : []),
    ...(byHand ? [doubt(byHand, why, [{ resource: "*/finalizers", verbs: ["update"] }])] : []),
  ];
}

function unreadRoles({ code, constants }: Pass, requests: readonly PendingNeed[]): Expr[] {
  const writes = (resource: string) =>
    requests.some(({ target, writes }) => writes && target.group === RBAC_GROUP && target.resource === resource);
  const isConstant = (values: GoValue[]) => constants.strings(values).every((word) => word !== undefined);
  // A field with a tag is filled from an object or a file.
  const isDecoded = (value: GoValue) => value.kind === "unset" && value.field.tag !== undefined;
  const itemsOf = (lists: GoValue[]) => (lists.some(isDecoded) ? undefined : code.elements(present(lists)));
  const isRead = (rule: GoValue) =>
    rule.kind === "object" &&
    ["APIGroups", "Resources", "Verbs"].every((field) => {
      const words = itemsOf(code.field([rule], field));
      return words !== undefined && isConstant(words);
    });
  const written = ["Role", "ClusterRole"].filter((kind) => writes(`${kind.toLowerCase()}s`));
  const roles = optionWrites(
    code,
    written.map((kind) => [kind, RBAC_PACKAGE]),
    "Rules",
  ).filter((rules) => !itemsOf(code.values(rules))?.every(isRead));
  // A role of unknown name is taken for the program's own, if it makes roles of that kind.
  const references = (
    writes("rolebindings") || writes("clusterrolebindings") ? code.literals("RoleRef", RBAC_PACKAGE) : []
  ).filter((literal) => {
    const [kinds, names] = ["Kind", "Name"].map((field) => code.field(code.values(literal), field));
    const isOwn = constants
      .strings(kinds ?? [])
      .every((kind) => kind !== undefined && writes(`${kind.toLowerCase()}s`));
    return !isOwn && !isConstant(names ?? []);
  });
  return [...roles, ...references];
}
