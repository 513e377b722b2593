import { posix } from "node:path";
import type { Crd } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { ranked, unique } from "../lists.js";
import type { Case, Plan, State } from "../plan.js";
import { type Source, sourceOf } from "../text/source.js";
import { insert, type Splice } from "../text/splice.js";
import { fieldAt, parseTree, valuesOf } from "../text/tree.js";
import { addWords } from "../text/words.js";

const KUSTOMIZATION = /(^|\/)([kK]ustomization(\.ya?ml)?)$/;

/** Ships a CRD the way that the install ships its siblings: listed in a kustomization, or as a copy. */
export function planListCrd({ repo }: State, { variant, remedy: { crd } }: Case<"list-crd">): Plan | undefined {
  const siblings = ranked(variant.crds, ({ group }) => [group === crd.group]);
  const sibling = siblings.find(({ source }) => source);
  if (!crd.source || !sibling?.source) return undefined;
  const home = sourceOf(repo, sibling.source.path);
  const folder = posix.dirname(sibling.source.path);
  const text = manifestOf(repo, crd);

  if (siblings.filter(({ source }) => source?.path === sibling.source?.path).length > 1) {
    return text && isPlain(home) ? { splices: [insert(home, home.text.length, `---\n${text}`)] } : undefined;
  }
  const names = unique([
    posix.basename(sibling.source.path).replace(sibling.resource, crd.resource),
    posix.basename(crd.source.path),
  ]);
  const paths = names.map((name) => posix.join(folder, name)).filter((path) => path !== sibling.source?.path);
  const existing = posix.dirname(crd.source.path) === folder ? crd.source.path : paths.find((path) => repo.has(path));
  const path = existing ?? paths[0];
  if (!path) return undefined;
  const listed = listBeside(repo, sibling.source.path, path);
  if (existing) return { splices: listed };
  const opening = home.text.startsWith("---") ? "---\n" : "";
  return text && isPlain(home) ? { splices: [insert(sourceOf(repo, path), 0, opening + text), ...listed] } : undefined;
}

/** A description may quote a template, but only a template has a line that starts with an action. */
const isPlain = ({ text }: Source) => !/^ {0,4}\{\{/m.test(text);

function manifestOf(repo: Repo, { source: at }: Crd): string | undefined {
  const source = at && sourceOf(repo, at.path);
  return source && isPlain(source) ? source.slice(source.documentAt(source.offsetOf(at.line))) : undefined;
}

/** Adds `path` to every kustomization that lists `sibling`. */
function listBeside(repo: Repo, sibling: string, path: string): Splice[] {
  return repo.files
    .filter((file) => KUSTOMIZATION.test(file) && repo.read(file)?.includes(posix.basename(sibling)))
    .flatMap((file) => {
      const source = sourceOf(repo, file);
      const folder = posix.dirname(file);
      const list = fieldAt(parseTree(source, { start: 0, end: source.text.length }), "resources");
      const entryOf = (wanted: string) => valuesOf(list).find((entry) => posix.join(folder, entry) === wanted);
      const model = entryOf(sibling);
      if (!model || entryOf(path)) return [];
      return addWords(source, list, [model.replace(/[^/]*$/, () => posix.basename(path))]) ?? [];
    });
}
