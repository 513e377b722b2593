import type { Binding, Subject } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { type Document, documentAt } from "../text/document.js";
import { descendants, fieldAt, type Tree } from "../text/tree.js";

/** A binding as it is written, which may be one entry of a `List`. */
export function findBinding(repo: Repo, binding: Binding): Document | undefined {
  const at = binding.roleRef.source ?? binding.source;
  const document = documentAt(repo, at);
  if (!at || !document) return undefined;
  const bindings = descendants(document.tree).filter((tree) => fieldAt(tree, "roleRef"));
  const tree = bindings.find(({ end }) => end > document.source.offsetOf(at.line));
  return tree && { ...document, tree };
}

export function findSubject({ source, tree }: Document, binding: Binding, subject: Subject): Tree | undefined {
  const written = fieldAt(tree, "subjects")?.items ?? [];
  if (written.length === binding.subjects.length) return written[binding.subjects.indexOf(subject)];
  const at = subject.source;
  return at?.path === source.path ? written.find(({ end }) => end > source.offsetOf(at.line)) : undefined;
}
