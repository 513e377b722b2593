import type { Occurrence } from "../../model/finding.js";
import type { Workload } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { documentAt, textAt } from "../text/document.js";
import { type Source, sourceOf } from "../text/source.js";
import { rooted } from "../text/template.js";
import { descendants, fieldAt, parseTree, type Tree } from "../text/tree.js";

/** A place to write at. */
interface Spot {
  source: Source;
  at: number;
}

/** The expression that names a workload's account, as it must be written at `spot`. */
export function accountName(repo: Repo, workload: Workload, spot: Spot): string | undefined {
  const field = accountField(repo, workload);
  return field && carry(field.source.slice(field.tree), field.source, spot);
}

export function accountField(repo: Repo, { accountSource }: Workload): { source: Source; tree: Tree } | undefined {
  if (!accountSource) return undefined;
  const source = sourceOf(repo, accountSource.path);
  const start = source.offsetOf(accountSource.line);
  const line = parseTree(source, { start, end: source.nextLine(start) });
  const names = (line ? descendants(line) : []).map(
    (tree) => fieldAt(tree, "serviceAccountName") ?? fieldAt(tree, "serviceAccount"),
  );
  const tree = names.find((name) => name?.value);
  return tree && { source, tree };
}

/** The expression for a workload's namespace, as it must be written at `spot`. */
export function accountNamespace(repo: Repo, install: Occurrence["install"], workload: Workload, spot: Spot): string {
  const document = documentAt(repo, workload.source);
  const written = document && textAt(document, "metadata", "namespace");
  // Kustomize renames a subject along with its account only if the two are written alike.
  if (install.kind === "kustomize") return written ?? "default";
  if (install.kind !== "helm") return workload.account.namespace;
  return carry(written ?? "{{ .Release.Namespace }}", document?.source ?? spot.source, spot);
}

/** Template text from one file as it must be written in another: its variables spelt out, and its dot still the root. */
export const carry = (text: string, from: Source, { source, at }: Spot): string =>
  rooted(speltOut(text, from, source), source.blocksAt(at));

/** With the definitions in place of the variables, but for those that `to` defines alike. */
export function speltOut(text: string, from: Source, to?: Source): string {
  const definitionIn = ({ text: file }: Source, variable: string) =>
    new RegExp(`\\{\\{-?\\s*\\${variable}\\s*:=\\s*(.*?)\\s*-?\\}\\}`).exec(file)?.[1];
  return text.replace(/(\{\{-?\s*)(\$\w+)(?=\s*-?\}\})|\$\w+/g, (match, opening?: string, alone?: string) => {
    const definition = definitionIn(from, alone ?? match);
    if (!definition || (to && definition === definitionIn(to, alone ?? match))) return match;
    return opening ? opening + definition : `(${definition})`;
  });
}
