import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Context } from "../../../analysis/flow/context.js";
import type { Expr, Func } from "../../../analysis/syntax/ir.js";
import { asking, type PendingNeed, somewhere } from "../../source/request.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import { allExist } from "../kinds/existence.js";
import type { FoundObject } from "../kinds/objects.js";
import type { GoValue } from "../language/flow/value.js";
import type { GoProgram } from "../language/reach/program.js";
import { entryNamed } from "../language/syntax/entries.js";
import type { GoLibraryModel, Pass } from "../pass.js";

const isTrue = (values: GoValue[]) => values.some((value) => value.kind === "constant" && value.value === true);

/** Code that wants no permission on finalizers clears the field after the helper has set it. */
function isTakenBack(code: Code, { fn, pos }: Expr): boolean {
  return fn.stores.some(
    ({ target, value }) =>
      target.kind === "select" &&
      target.name === "BlockOwnerDeletion" &&
      target.pos > pos &&
      !isTrue(code.values(value)),
  );
}

/** `SetControllerReference` blocks the owner's deletion and `SetOwnerReference` does not, unless an option says otherwise. */
function blocks(code: Code, found: GoLibraryCall): boolean {
  if (isTakenBack(code, found.call)) return false;
  const option = code
    .rest(found, 3)
    .flatMap((value) => code.sourceOf(value) ?? [])
    .find(({ name }) => name === "WithBlockOwnerDeletion");
  return option ? isTrue(code.argument(option, 0)) : found.name !== "SetOwnerReference";
}

/** The object whose UID an expression reads. */
function ownerOfUid(expr: Expr | undefined): Expr | undefined {
  const select = expr?.kind === "call" ? expr.callee : expr;
  if (select?.kind !== "select" || !/^(Get)?UID$/.test(select.name)) return undefined;
  return select.from.kind === "select" && select.from.name === "ObjectMeta" ? select.from.from : select.from;
}

const withUidIn = ({ calls }: Func) =>
  calls.find(({ callee }) => callee.kind === "select" && callee.name === "WithUID")?.args[0];

/** `NewControllerRef` is also told the owner's kind. */
function ownersAt({ code, objects }: Pass, site: Expr, owner: Expr | undefined, context: Context): FoundObject[] {
  const found = objects.of(owner, context);
  const statesKind = site.kind === "call" && site.args.length === 2 && !found.every(Boolean);
  return statesKind ? objects.ofSchemas(code.values(site.args[1], context)) : found;
}

/** A mutating webhook changes what someone else writes, and it is their account that is checked. */
const isAdmitting = ({ calledBack }: GoProgram, path: Expr[]) =>
  path.some(({ fn }) => calledBack.has(fn) && /\.(Default|Handle)$/.test(fn.name));

/** For a program with clients of other clusters: an owner of a kind that it never asks this cluster for is one of theirs. */
export function withoutRemoteOwners(requests: PendingNeed[]): PendingNeed[] {
  const isOwner = ({ subresource }: PendingNeed) => subresource === "finalizers";
  const handled = new Set(requests.filter((each) => !isOwner(each)).map(({ target }) => target.resource));
  return requests.filter((each) => !isOwner(each) || handled.has(each.target.resource));
}

/** Where the cluster enforces it, a reference that blocks its owner's deletion needs `update` on the owner's finalizers. */
export const ownerReferences: GoLibraryModel = (pass: Pass) => {
  const { code } = pass;
  const helpers = code
    .functionCalls(/(controller-runtime.*\.Set(Controller|Owner)Reference|meta\/v1\.NewControllerRef)$/)
    .filter((found) => blocks(code, found))
    .map(({ call }) => ({ site: call, owner: call.args[0] }));
  const literals = code
    .literals("OwnerReference", /meta\/v1$/)
    .filter((literal) => isTrue(code.values(entryNamed(literal, "BlockOwnerDeletion"))))
    .map((literal) => ({ site: literal, owner: ownerOfUid(entryNamed(literal, "UID")) }));
  const applied = code
    .methodCalls("WithBlockOwnerDeletion")
    .filter((found) => isTrue(code.argument(found, 0)))
    .map(({ call }) => ({ site: call, owner: ownerOfUid(withUidIn(call.fn)) }));
  return [...helpers, ...literals, ...applied]
    .filter(({ owner }) => owner)
    .map(({ site, owner }) =>
      pass.resolveCall(
        site,
        (context) => ownersAt(pass, site, owner, context),
        (_, { callers }) => [
          {
            subresource: "finalizers",
            ask: asking("owner-reference", ["update"], somewhere),
            applies: (evaluator) =>
              !isAdmitting(code.program, [...evaluator.pathTo(callers.at(-1) ?? site), ...callers]),
          },
        ],
      ),
    );
};

/** Each line that changes an object's owners, with that object. */
export function ownerChanges(code: Code) {
  const objectOf = (field: Expr) =>
    field.kind !== "select"
      ? undefined
      : field.from.kind === "select" && field.from.name === "ObjectMeta"
        ? field.from.from
        : field.from;
  return [
    ...code
      .functionCalls(/controller-runtime.*\.(Set|Remove)(Controller|Owner)Reference$/)
      .map(({ call }) => [call, call.args[1]] as const),
    ...code.methodCalls("SetOwnerReferences").map(({ call }) => [call, objectOf(call.callee)] as const),
    ...code.program.stores
      .filter(({ target }) => target.kind === "select" && target.name === "OwnerReferences")
      .map(({ target }) => [target, objectOf(target)] as const),
  ];
}

/** There, changing the owners of an object that exists needs `delete` on it. */
export const adoptions: GoLibraryModel = (pass) => {
  const { code } = pass;
  const isRead = (object: Expr | undefined, context: Context) =>
    code.flow.within(SETTING_STEPS, () => allExist(code, code.values(object, context)));
  return ownerChanges(code)
    .filter(([, object]) => isRead(object, code.anywhere))
    .map(([site, object]) =>
      pass.resolveCall(
        site,
        (context) => pass.objects.of(object, context),
        () => [{ ask: asking("owner-reference", ["delete"], somewhere), adopts: true }],
      ),
    )
    .filter(({ resolved }) => resolved);
};

/** An object of a kind that the program creates has its owner from the start, and one that it never writes keeps none. */
export function withoutOwnAdoptions(requests: PendingNeed[]): PendingNeed[] {
  const isAdopted = ({ target }: PendingNeed) => {
    const writes = requests.filter((each) => each.writes && each.target.resource === target.resource);
    return (
      writes.length > 0 &&
      writes.every(
        ({ origin: { site } }) =>
          site.kind === "call" && "name" in site.callee && /^(Update|Patch)$/.test(site.callee.name),
      )
    );
  };
  return requests.filter((each) => !each.adopts || isAdopted(each));
}
