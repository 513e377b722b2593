// The bindings that a program creates, each followed to its accounts and to the rules of its role.

import { locationOf } from "../../../analysis/conditions/condition.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import type { Composite } from "../../../analysis/syntax/ir.js";
import { uniqueBy } from "../../../model/collections.js";
import type { SourcedRule } from "../../../model/install.js";
import { memoizeWeakly } from "../../../model/memoize.js";
import type { Operand } from "../../../model/need.js";
import type { BindingKind, RoleKind } from "../../../model/permission.js";
import { present } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";
import { entryNamed } from "../language/syntax/entries.js";
import type { Pass } from "../pass.js";
import { textUnder } from "./containers.js";
import { isFixedName, metaName, namesOf } from "./names.js";
import { RBAC_PACKAGE } from "./write-site.js";

export interface CreatedBinding {
  /** Empty when they are not known. */
  accounts: string[];
  /** The values that name them. */
  subjects(): GoValue[];
  bound: Operand["bound"];
  /** Its role, or some of that one's rules, were not followed. */
  isOpen: boolean;
}

interface CreatedRole {
  kind: RoleKind;
  names: string[];
  /** `undefined` for one that is not a literal. */
  rules: (SourcedRule | undefined)[];
}

const ROLE_KINDS: RoleKind[] = ["Role", "ClusterRole"];
const BINDING_KINDS: BindingKind[] = ["RoleBinding", "ClusterRoleBinding"];

export const createdBindings = memoizeWeakly((pass: Pass): CreatedBinding[] => {
  const { code, constants } = pass;
  const roles = ROLE_KINDS.flatMap((kind) =>
    eachWritten(
      pass,
      kind,
      "Rules",
      (role, rules): CreatedRole => ({
        kind,
        names: namesOf(pass, metaName(pass, role)),
        rules: code
          .elements(rules)
          .filter(isWrittenInCode)
          .map((rule) => ruleOf(pass, rule)),
      }),
    ),
  );
  return BINDING_KINDS.flatMap((kind) =>
    eachWritten(pass, kind, "Subjects", (binding, subjects) => ({
      names: namesOf(pass, code.field(code.elements(subjects), "Name")),
      subjects: () => code.field(code.elements(subjects), "Name"),
      roleKinds: constants.known(code.field(binding, "RoleRef", "Kind")),
      roleNames: namesOf(pass, code.field(binding, "RoleRef", "Name")),
    })).map(({ names, subjects, roleKinds, roleNames }) => {
      const kinds = ROLE_KINDS.filter((each) => roleKinds.length === 0 || roleKinds.includes(each));
      const refs = roleNames.flatMap((name) => kinds.map((roleKind) => ({ kind: roleKind, name })));
      const found = refs.map((roleRef) => ({
        roleRef,
        created: roles.filter((role) => role.kind === roleRef.kind && role.names.includes(roleRef.name)),
      }));
      const rules = found.flatMap(({ created }) => created.flatMap((role) => role.rules));
      const bound = found.flatMap(({ roleRef, created }): Operand["bound"] => {
        if (created.length === 0) return isFixedName(roleRef.name) ? [{ kind, roleRef }] : [];
        return [
          {
            kind,
            roleRef,
            rules: uniqueBy(
              created.flatMap((role) => role.rules.flatMap((rule) => rule ?? [])),
              JSON.stringify,
            ),
          },
        ];
      });
      return { accounts: names, subjects, bound, isOpen: bound.length === 0 || rules.includes(undefined) };
    }),
  );
});

/** The same, with the accounts that a flag or variable names. */
export const bindingsUnder = (pass: Pass, settings: Settings) =>
  createdBindings(pass).map(({ accounts, subjects, bound }) => ({
    accounts: [...accounts, textUnder(pass, subjects())(settings) ?? []].flat(),
    bound,
  }));

/** Reads each object that has something under `field`. A helper that builds several is read once for each caller. */
function eachWritten<T extends { names: string[] }>(
  pass: Pass,
  kind: string,
  field: string,
  read: (object: GoValue[], content: GoValue[]) => T,
): T[] {
  const { code } = pass;
  const isSingle = (found: T[]) => found.every(({ names }) => names.length <= 1);
  const contentOf = (object: GoValue[]) =>
    present(code.field(object, field)).filter((value) => value.kind !== "member");
  const readIn = (object: GoValue[]) =>
    [contentOf(object)].filter(({ length }) => length > 0).map((content) => read(object, content));
  const literals = code.literals(kind, RBAC_PACKAGE);
  // An upsert copies what each of its callers built into one object of its own.
  const built = new Set(literals.flatMap((literal) => contentOf(code.values(literal))).map(({ expr }) => expr));
  const isCopy = (literal: Composite) =>
    !entryNamed(literal, field) && contentOf(code.flow.heldValues(literal)).every(({ expr }) => built.has(expr));
  return literals
    .filter((literal) => !isCopy(literal))
    .flatMap((literal) => {
      const pooled = readIn(code.flow.heldValues(literal));
      if (isSingle(pooled)) return pooled;
      const apart = code.byCaller
        .ask((context) => readIn(code.values(literal, context)), isSingle)
        .flatMap(({ answer }) => answer);
      return apart.length > 0 ? uniqueBy(apart, JSON.stringify) : pooled;
    });
}

/** Rules from a custom resource are its user's extras, and those of a role that was read back add nothing. */
const isWrittenInCode = ({ kind }: GoValue) => kind !== "unset" && kind !== "member";

/** A part that is not constant may be anything. Names are computed for each object, and taken to be the right ones. */
function ruleOf({ code, constants }: Pass, rule: GoValue): SourcedRule | undefined {
  if (rule.kind !== "object") return undefined;
  const [apiGroups = [], resources = [], verbs = []] = ["APIGroups", "Resources", "Verbs"].map((field) =>
    constants.strings(code.elements(present(code.field([rule], field)))).map((text) => text ?? "*"),
  );
  return { apiGroups, resources, verbs, resourceNames: [], nonResourceURLs: [], source: locationOf(rule.expr) };
}
