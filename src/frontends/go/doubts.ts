// What the analysis sets aside so as to raise no false alarm, and a grant may be there for.
import { unique, uniqueBy } from "../../model/collections.js";
import type { Doubt } from "../../model/need.js";
import { code } from "../../model/prose.js";
import { isClientType } from "./clients/runtime-clients.js";
import { present } from "./code/code.js";
import { optionWrites } from "./code/option-writes.js";
import { childProcesses } from "./hand-overs.js";
import type { Value } from "./language/flow/value.js";
import type { Expr } from "./language/syntax/ir.js";
import { locationOf } from "./need-context.js";
import type { Pass } from "./pass.js";
import { mayAskAt } from "./programs/may-ask.js";
import type { ApiCallSite, Request } from "./request.js";
import { RBAC_GROUP, RBAC_PACKAGE } from "./roles/write-site.js";

function doubt(site: Expr, what: string, mayAsk?: Doubt["mayAsk"]): Doubt {
  const { path, line } = locationOf(site);
  return { what: `${code(`${path}:${line}`)} ${what}.`, mayAsk };
}

/** `kept` are the requests that became needs. */
export function doubtsIn(pass: Pass, callSites: readonly ApiCallSite[], kept: readonly Request[]): Doubt[] {
  const counted = new Set(kept);
  const elsewhere = pass.identities.hasOthers
    ? callSites.filter(({ resolved, requests }) => resolved && requests.length === 0)
    : [];
  const dropped = callSites.flatMap(({ requests }) => requests).filter((request) => !counted.has(request));
  return [
    ...elsewhere.map(({ site }) => doubt(site, "seems to use another cluster's or user's client", mayAskAt(site))),
    ...dropped.map(({ origin, target, subresource }) =>
      doubt(origin.site, "may ask for it", [
        { resource: [target.resource, subresource].filter(Boolean).join("/"), verbs: ["*"] },
      ]),
    ),
    ...inOverrides(pass, callSites),
    ...unreadRoles(pass, kept).map((site) =>
      doubt(site, "hands out rules that are not known before it runs, and must hold them"),
    ),
  ];
}

/** Any child process can be a client, since it finds the pod's token by itself. */
export function childProcessDoubts({ code }: Pass, canRun: (site: Expr) => boolean): Doubt[] {
  return childProcesses(code)
    .filter(({ call }) => canRun(call))
    .map(({ call }) => doubt(call, "starts another program, which can use the account"));
}

/** A call on a client's interface counts as the library's, though the program's own client may send more for it. */
function inOverrides({ code }: Pass, callSites: readonly ApiCallSite[]): Doubt[] {
  const { shapes } = code.program.typing;
  const wrappers = uniqueBy(code.program.literals, ({ type }) => shapes.identify(type)?.declaration).filter(
    ({ type }) => code.libraryTypes(type).some(isClientType),
  );
  return wrappers.flatMap(({ type }) =>
    unique(shapes.methodNames(type)).flatMap((name) => {
      const member = shapes.member(type, name);
      const others = member?.kind === "method" ? member.fn.calls.filter((call) => methodOf(call) !== name) : [];
      const resources = unique(
        callSites.flatMap(({ site, requests }) =>
          methodOf(site) === name ? requests.map(({ target }) => target.resource) : [],
        ),
      );
      return others.flatMap((call) => {
        const mayAsk = (mayAskAt(call) ?? []).flatMap((ask) =>
          resources.map((resource) => ({ ...ask, resource: ask.resource.replace("*", resource) })),
        );
        return mayAsk.length > 0 ? doubt(call, `may ask for it on the way to a ${name}`, mayAsk) : [];
      });
    }),
  );
}

const methodOf = (site: Expr) => (site.kind === "call" && site.callee.kind === "select" ? site.callee.name : undefined);

function unreadRoles({ code, constants }: Pass, requests: readonly Request[]): Expr[] {
  const writes = (resource: string) =>
    requests.some(({ target, writes }) => writes && target.group === RBAC_GROUP && target.resource === resource);
  const isConstant = (values: Value[]) => constants.strings(values).every((word) => word !== undefined);
  // A field with a tag is filled from an object or a file.
  const isDecoded = (value: Value) => value.kind === "unset" && value.field.tag !== undefined;
  const itemsOf = (lists: Value[]) => (lists.some(isDecoded) ? undefined : code.elements(present(lists)));
  const isRead = (rule: Value) =>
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
