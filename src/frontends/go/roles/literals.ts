import type { Expr } from "../../../analysis/syntax/ir.js";
import { unique } from "../../../model/collections.js";
import type { BindingKind, RoleKind } from "../../../model/permission.js";
import { type GoLibraryCall, present } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";
import type { Pass } from "../pass.js";
import { RBAC_PACKAGE, type RoleWriteSite } from "./write-site.js";

const BINDING_KINDS: BindingKind[] = ["RoleBinding", "ClusterRoleBinding"];
const ROLE_KINDS: RoleKind[] = ["Role", "ClusterRole"];

/** For each expression, the kinds of object whose literals are seen to hold it, and where those objects go. */
function containers<K extends RoleKind | BindingKind>(
  { code, places }: Pass,
  kinds: K[],
  contentOf: (object: GoValue[]) => GoValue[],
): (expr: Expr) => Pick<RoleWriteSite, "into" | "place"> {
  const holders = kinds.flatMap((kind) =>
    code.literals(kind, RBAC_PACKAGE).map((literal) => {
      const objects = code.flow.heldValues(literal);
      return { kind, objects, exprs: new Set(contentOf(objects).map(({ expr }) => expr)) };
    }),
  );
  return (expr) => {
    const holding = holders.filter(({ exprs }) => exprs.has(expr));
    const namespaced = holding.filter(({ kind }) => !kind.startsWith("Cluster")).flatMap(({ objects }) => objects);
    return {
      into: holding.length > 0 ? unique(holding.map(({ kind }) => kind)) : kinds,
      place: namespaced.length > 0 ? places.ofObjects(() => namespaced) : undefined,
    };
  };
}

/** Rules that a program puts to an access review. They are questions, and no grants. A role never holds pointers. */
export function reviewedRules(pass: Pass): Expr[] {
  const { code } = pass;
  const reviews = code.literals("ResourceAttributes", /authorization\/v1/).length > 0;
  const isQuestion = (literal: Expr) =>
    literal.fn.calls.some(({ callee }) => "name" in callee && /Check|Review|Allowed|Can[A-Z]/.test(callee.name));
  return reviews
    ? code
        .literals("PolicyRule", RBAC_PACKAGE)
        .filter((literal) => isQuestion(literal) || (literal.type.kind === "named" && literal.type.pointer))
    : [];
}

/** Rules that are only ever seen to be written through another cluster's client. */
function rulesForOtherClusters({ code, clients, identities }: Pass): Set<Expr> {
  const writes = identities.hasOthers
    ? code.methodCalls("Create", "Update", "Patch").filter((found) => clients.isClient(found))
    : [];
  const isRole = ({ call }: GoLibraryCall) =>
    code.libraryTypes(code.program.typing.typeOf(call.args[1])).some((type) => /rbac\/v1\.(Cluster)?Role$/.test(type));
  const rulesWritten = (isOwn: boolean) =>
    writes
      .filter((found) => isRole(found) && (identities.of(code.receiverValues(found)).whose !== "other") === isOwn)
      .flatMap((found) => code.elements(present(code.field(code.argument(found, 1), "Rules"))).map(({ expr }) => expr));
  const atHome = rulesWritten(true);
  return new Set(rulesWritten(false).filter((rule) => !atHome.includes(rule)));
}

function namesFromSetting({ readings }: Pass, written: GoValue[]): RoleWriteSite["names"] {
  const reading = readings.merged(written);
  if (!reading?.label) return undefined;
  return (settings) =>
    String(reading.read(settings) ?? "")
      .split(",")
      .filter(Boolean);
}

/** Every reachable `PolicyRule`. Parts that are not constant are left out, and unknown names ask for all names. */
export function ruleLiterals(pass: Pass): RoleWriteSite[] {
  const { code, constants } = pass;
  const reviewed = reviewedRules(pass);
  const abroad = rulesForOtherClusters(pass);
  const literals = code
    .literals("PolicyRule", RBAC_PACKAGE)
    .filter((literal) => !reviewed.includes(literal) && !abroad.has(literal));
  if (literals.length === 0) return [];
  const rolesHolding = containers(pass, ROLE_KINDS, (role) => code.elements(present(code.field(role, "Rules"))));
  return literals.flatMap((site) =>
    code.byCaller
      .ask((context) => {
        const items = (field: string) => code.elements(present(code.field(code.values(site, context), field)));
        const [apiGroups = [], resources = [], verbs = [], nonResourceURLs = []] = [
          "APIGroups",
          "Resources",
          "Verbs",
          "NonResourceURLs",
        ].map((field) => constants.known(items(field)));
        return { apiGroups, resources, verbs, nonResourceURLs };
      })
      .filter(({ answer }) => answer.verbs.length > 0)
      .map(({ answer, callers, context }): RoleWriteSite => {
        const written = code.elements(present(code.field(code.values(site, context), "ResourceNames")));
        const names = constants.strings(written);
        const resourceNames = names.every((name) => name !== undefined) ? names : [];
        const fromSetting = resourceNames.length === 0 ? namesFromSetting(pass, written) : undefined;
        // A name out of an object can be any.
        const hasUnknownNames =
          names.includes(undefined) && !fromSetting && !written.some(pass.conditions.resolver.content.isIn);
        return {
          what: { type: "rule", rule: { ...answer, resourceNames }, ...(hasUnknownNames && { hasUnknownNames }) },
          names: fromSetting,
          ...rolesHolding(site),
          origin: { site, callers, context },
        };
      }),
  );
}

/** Every reachable `RoleRef` whose role has a constant name. */
export function roleReferences(pass: Pass): RoleWriteSite[] {
  const { code, constants } = pass;
  const literals = code.literals("RoleRef", RBAC_PACKAGE);
  if (literals.length === 0) return [];
  const bindingsHolding = containers(pass, BINDING_KINDS, (binding) => code.field(binding, "RoleRef"));
  return literals.flatMap((site) =>
    code.byCaller
      .ask((context) => ["Kind", "Name"].map((field) => constants.known(code.field(code.values(site, context), field))))
      .flatMap(({ answer: [kinds = [], names = []], callers, context }) => {
        const kind = ROLE_KINDS.find((each) => kinds.length === 1 && kinds[0] === each);
        const origin = { site, callers, context };
        return kind
          ? names.map(
              (name): RoleWriteSite => ({
                what: { type: "binding", roleRef: { kind, name } },
                ...bindingsHolding(site),
                origin,
              }),
            )
          : [];
      }),
  );
}

/** Rules that are built as apply configurations: `PolicyRule().WithAPIGroups(…).WithResources(…).WithVerbs(…)`. */
export function ruleConfigurations({ code, constants }: Pass): RoleWriteSite[] {
  const steps = code.methodCalls(
    "WithAPIGroups",
    "WithResources",
    "WithVerbs",
    "WithResourceNames",
    "WithNonResourceURLs",
  );
  const chainOf = (step: GoLibraryCall): GoLibraryCall[] => [
    step,
    ...(step.qualified ? [] : code.previous(step).slice(0, 1).flatMap(chainOf)),
  ];
  const isLast = ({ call }: GoLibraryCall) =>
    !steps.some(({ call: { callee } }) => callee.kind === "select" && callee.from === call);
  return steps.filter(isLast).flatMap((last): RoleWriteSite[] => {
    const chain = last.call.callee.kind === "select" && last.call.callee.from.kind === "call" ? chainOf(last) : [];
    const start = chain.at(-1);
    if (!start?.qualified?.endsWith("/rbac/v1.PolicyRule")) return [];
    const given = (method: string) =>
      constants.known(chain.filter(({ name }) => name === method).flatMap((step) => code.rest(step, 0)));
    const rule = {
      apiGroups: given("WithAPIGroups"),
      resources: given("WithResources"),
      verbs: given("WithVerbs"),
      resourceNames: given("WithResourceNames"),
      nonResourceURLs: given("WithNonResourceURLs"),
    };
    return [
      {
        what: { type: "rule", rule },
        into: ROLE_KINDS,
        origin: { site: start.call, callers: [], context: code.anywhere },
      },
    ];
  });
}
