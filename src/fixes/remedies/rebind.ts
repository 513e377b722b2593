import type { Subject, Variant } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { placeOf } from "../place.js";
import type { Allowance, Case, Plan, State } from "../plan.js";
import { holderOfSubject } from "../proof/access.js";
import { type Document, documentAt, textAt } from "../text/document.js";
import { insert, replace, type Splice } from "../text/splice.js";
import { fieldAt } from "../text/tree.js";
import { overwrite } from "../text/words.js";
import { accountField, accountName, accountNamespace, carry, speltOut } from "./account.js";
import { allowanceOf, isInUse, meantRole, straySubject } from "./mended-binding.js";
import { renameElsewhere } from "./same-name.js";
import { findBinding, findSubject } from "./subject.js";

/** Points a binding at the workload's account, or at the role that it misses. */
export function planRebind({ repo }: State, occurrence: Case<"rebind">): Plan | undefined {
  const document = findBinding(repo, occurrence.remedy.binding);
  if (!document) return undefined;
  return occurrence.remedy.wrong === "role"
    ? correctRole(repo, document, occurrence)
    : correctSubject(repo, document, occurrence);
}

function correctSubject(repo: Repo, document: Document, occurrence: Case<"rebind">): Plan | undefined {
  const { install, variant, workload, remedy } = occurrence;
  if (!workload) return undefined;
  const { binding } = remedy;
  const { account } = workload;
  const subject = straySubject(variant, binding, account);
  const tree = subject && findSubject(document, binding, subject);
  const [name, namespace] = [fieldAt(tree, "name"), fieldAt(tree, "namespace")];
  if (!subject || !tree || !name) return undefined;

  const { source } = document;
  const spot = { source, at: tree.start };
  const splices: Splice[] = [];
  const elsewhere: Splice[] = [];
  if (subject.name !== account.name) {
    const text = accountName(repo, workload, spot);
    if (isForAnother(occurrence, subject)) return { splices: [] };
    const field = accountField(repo, workload);
    if (!text || !field) return undefined;
    const written = source.slice(name);
    if (
      written.includes("{{") &&
      !text.includes("{{") &&
      isCreatedIn(variant, subject.name) &&
      !isCreatedIn(variant, account.name)
    ) {
      // The account and its binding follow a value, and only the workload does not.
      elsewhere.push(overwrite(field.source, field.tree, carry(written, source, { ...field, at: field.tree.start })));
    } else {
      splices.push(overwrite(source, name, text));
      elsewhere.push(...renameElsewhere(repo, occurrence, subject, speltOut(written, source)));
    }
  }
  if ((subject.namespace || binding.namespace) !== account.namespace) {
    const text = accountNamespace(repo, install, workload, spot);
    const keyIndent = " ".repeat(source.lead(tree.start).length);
    if (namespace && source.slice(namespace)) splices.push(overwrite(source, namespace, text));
    else if (namespace)
      splices.push(insert(source, namespace.start, source.lead(namespace.start).endsWith(" ") ? text : ` ${text}`));
    else if (!tree.flow)
      splices.push(insert(source, source.nextLine(name.end - 1), `${keyIndent}namespace: ${text}\n`));
    else if (!source.path.endsWith(".json")) splices.push(insert(source, name.end, `, namespace: ${text}`));
  }
  const through = (shown: Variant) =>
    shown.bindings.filter((other) => placeOf(other.source) === placeOf(binding.source));
  const mayLose: Allowance = ({ holder }, shown) =>
    !isInUse(shown, holder) &&
    through(shown).some((other) => other.subjects.some((old) => holderOfSubject(old, other, shown) === holder));
  // Under kustomize one slip leaves both words untransformed, so the other may be written rightly already.
  const changes = splices.filter((splice) => splice.text !== source.slice(splice));
  return { splices: [...changes, ...elsewhere], mayGain: allowanceOf(occurrence, workload, through), mayLose };
}

/** A subject that is not the workload's account by default either, and that the install creates, is someone else's. */
function isForAnother({ install, variant, workload }: Case<"rebind">, subject: Subject): boolean {
  const [defaults] = install.variants;
  const usual = defaults?.workloads.find(({ source }) => placeOf(source) === placeOf(workload?.source))?.account.name;
  const named = defaults?.bindings
    .flatMap(({ subjects }) => subjects)
    .find(({ source }) => placeOf(source) === placeOf(subject.source))?.name;
  return variant !== defaults && usual !== undefined && named !== usual && isCreatedIn(defaults, named);
}

const isCreatedIn = (variant: Variant | undefined, name: string | undefined) =>
  variant?.accounts.some((account) => account.name === name) === true;

function correctRole(repo: Repo, document: Document, occurrence: Case<"rebind">): Plan | undefined {
  const { variant, workload, remedy } = occurrence;
  const { binding } = remedy;
  const role = meantRole(variant, binding);
  // Values may rename the role past recognition. The edit for the other variants then has to do.
  if (!role) return { splices: [] };
  const written = documentAt(repo, role.source);
  const name = written && textAt(written, "metadata", "name");
  const [oldKind, oldName] = [fieldAt(document.tree, "roleRef", "kind"), fieldAt(document.tree, "roleRef", "name")];
  if (!workload || !name || !oldKind || !oldName) return undefined;

  const { source } = document;
  const splices = [
    ...(role.kind === binding.roleRef.kind
      ? []
      : [replace(source, oldKind, source.slice(oldKind).replace(/\w+/, role.kind))]),
    ...(role.name === binding.roleRef.name
      ? []
      : [replace(source, oldName, carry(name, written.source, { source, at: oldName.start }))]),
  ];
  const corrected = ({ bindings, roles }: Variant) =>
    bindings
      .filter(({ source: at }) => placeOf(at) === placeOf(binding.source))
      .flatMap((other) =>
        roles
          .filter(({ source: at }) => placeOf(at) === placeOf(role.source))
          .map((roleRef) => ({ ...other, roleRef })),
      );
  return { splices, mayGain: allowanceOf(occurrence, workload, corrected) };
}
