// The other places where a chart writes the name that a binding got wrong.
import { posix } from "node:path";
import type { Subject, Workload } from "../../model/install.js";
import { isWithin, type Repo } from "../../repo/repo.js";
import { placeOf } from "../place.js";
import type { Case } from "../plan.js";
import { type Document, documentAt, textAt } from "../text/document.js";
import { type Source, sourceOf } from "../text/source.js";
import type { Splice } from "../text/splice.js";
import { fieldAt, type Tree } from "../text/tree.js";
import { overwrite } from "../text/words.js";
import { accountName, speltOut } from "./account.js";
import { findBinding, findSubject } from "./subject.js";

/** `old` is the expression that the stray subject has. */
export function renameElsewhere(repo: Repo, occurrence: Case<"rebind">, stray: Subject, old: string): Splice[] {
  const { install, workload } = occurrence;
  if (!workload || install.kind !== "helm") return [];
  const names = [...createdAccount(repo, occurrence, workload, stray, old), ...twinSubjects(repo, occurrence, old)];
  return names.flatMap(({ source, tree }) => {
    const text = accountName(repo, workload, { source, at: tree.start });
    return text ? overwrite(source, tree, text) : [];
  });
}

type WrittenName = { source: Source; tree: Tree };

/** Without braces, quotes or a `$` for the root. */
const bare = (text: string) =>
  text
    .replace(/^["']?(\{\{-?)?\s*|\s*(\|\s*quote\s*)?(-?\}\})?["']?$/g, "")
    .replace(/\$(?=\.)/g, "")
    .replace(/\$(?!\w)/g, ".");

/** The ServiceAccount that is still created under the stray name: written as that is, or as the right name's fallback. */
function createdAccount(
  repo: Repo,
  { install, variant }: Case<"rebind">,
  workload: Workload,
  stray: Subject,
  old: string,
): WrittenName[] {
  const created = variant.accounts.map(({ name }) => name);
  if (created.includes(workload.account.name) || !created.includes(stray.name)) return [];
  const sources = repo.files
    .filter((path) => isWithin(path, posix.join(install.path, "templates")))
    .map((path) => sourceOf(repo, path));
  const accounts = sources.flatMap((source) =>
    Array.from(source.yaml.matchAll(/^kind: *ServiceAccount *$/gm)).flatMap(
      ({ index }) => documentAt(repo, { path: source.path, line: source.lineOf(index) }) ?? [],
    ),
  );
  const isMeant = (document: Document) => {
    const { source, tree } = document;
    const name = bare(speltOut(textAt(document, "metadata", "name") ?? "", source));
    const helper = /"[^"]+"/.exec(accountName(repo, workload, { source, at: tree.start }) ?? "")?.[0];
    const fallsBackOn = (file: Source) =>
      file
        .blocksAt(file.text.indexOf(`define ${helper}`))
        .some((define) => [`default (${name})`, `default ${name} `].some((call) => file.slice(define).includes(call)));
    return name === bare(old) || sources.some(fallsBackOn);
  };
  const [account, another] = accounts.filter(isMeant);
  const tree = fieldAt(account?.tree, "metadata", "name");
  return account && tree && !another ? [{ source: account.source, tree }] : [];
}

/** Subjects that other values render, which are written alike and are the workload's account only by chance. */
function twinSubjects(repo: Repo, { install, workload }: Case<"rebind">, old: string): WrittenName[] {
  return install.variants.flatMap(({ workloads, bindings }) => {
    const account = workloads.find(({ source }) => placeOf(source) === placeOf(workload?.source))?.account;
    return bindings.flatMap((binding) => {
      const subject = binding.subjects.find(({ kind, name }) => kind === "ServiceAccount" && name === account?.name);
      const document = subject && findBinding(repo, binding);
      const tree = document && fieldAt(findSubject(document, binding, subject), "name");
      if (!tree || bare(speltOut(document.source.slice(tree), document.source)) !== bare(old)) return [];
      return [{ source: document.source, tree }];
    });
  });
}
