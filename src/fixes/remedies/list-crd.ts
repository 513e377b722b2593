import { posix } from "node:path";
import type { Crd, Variant } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import { code } from "../../model/prose.js";
import type { Repo } from "../../repo/repo.js";
import { isDerived, regenerateCommand } from "../generated/generator.js";
import { ranked } from "../order.js";
import type { Case, Plan, State } from "../plan.js";
import { sourceOf } from "../text/source.js";
import { insert, type Splice } from "../text/splice.js";
import { listBeside } from "./list-file.js";

type Placed = Crd & { source: Location };
const isPlaced = (crd: Crd): crd is Placed => crd.source !== undefined;
const folderOf = ({ source }: Placed) => posix.dirname(source.path);

/** A generated bundle that lacks a CRD which another broken install ships is an old release's, and is left alone. */
export function adviceOnStaleBundle(
  { repo, analysis }: State,
  { install, variant, remedy }: Case<"list-crd">,
): string | undefined {
  const csv = install.kind === "olm" ? variant.workloads[0]?.source?.path : undefined;
  if (!csv || !isDerived(repo, csv)) return undefined;
  const ships = ({ crds }: Variant, { resource }: Crd) => crds.some((crd) => crd.resource === resource);
  const isStale = analysis.installs
    .flatMap(({ variants }) => variants.slice(0, 1))
    .filter((other) => !ships(other, remedy.crd))
    .some(({ crds }) => crds.some((crd) => crd.group === remedy.crd.group && !ships(variant, crd)));
  if (!isStale) return undefined;
  const command = regenerateCommand(repo, [csv]);
  return `${code(install.path)} is generated and lacks other CRDs too. Generate it again${command ? ` with ${code(command)}` : ""}.`;
}

/** Ships a CRD the way that the install ships its siblings: listed in a kustomization, or as a copy. */
export function planListCrd(state: State, { variant, remedy: { crd } }: Case<"list-crd">): Plan | undefined {
  if (!isPlaced(crd)) return undefined;
  const shipped = variant.crds.filter(isPlaced);
  const [sibling] = ranked(shipped, (other) => [folderOf(other) === folderOf(crd), other.group === crd.group]);
  if (!sibling) return undefined;
  const sharesFile = shipped.some((other) => other !== sibling && other.source.path === sibling.source.path);
  const splices = sharesFile ? appendTo(state, sibling, crd) : placeBeside(state.repo, sibling, crd);
  return splices && { splices };
}

/** A file of many CRDs is often built from a kustomization, which must list the new one too. */
function appendTo({ repo, analysis }: State, sibling: Placed, crd: Placed): Splice[] | undefined {
  const home = sourceOf(repo, sibling.source.path);
  const text = copyLike(repo, sibling, crd, "---\n");
  const original = analysis.crds.filter(isPlaced).find(({ resource }) => resource === sibling.resource);
  const listed =
    original && folderOf(original) === folderOf(crd) ? listBeside(repo, original.source.path, crd.source.path) : [];
  return text ? [insert(home, home.text.length, text), ...listed] : undefined;
}

function placeBeside(repo: Repo, sibling: Placed, crd: Placed): Splice[] | undefined {
  const [theirs, ours] = [sibling.source.path, crd.source.path];
  if (folderOf(sibling) === folderOf(crd)) return listBeside(repo, theirs, ours);
  const paths = [posix.basename(theirs).replace(sibling.resource, crd.resource), posix.basename(ours)]
    .map((name) => posix.join(folderOf(sibling), name))
    .filter((path) => path !== theirs);
  const copied = paths.find((path) => repo.has(path));
  if (copied) return listBeside(repo, theirs, copied);
  const [path] = paths;
  const text = copyLike(repo, sibling, crd, sourceOf(repo, theirs).text.startsWith("---") ? "---\n" : "");
  return path && text ? [insert(sourceOf(repo, path), 0, text), ...listBeside(repo, theirs, path)] : undefined;
}

/** The CRD's manifest under the conditions that its sibling has. Undefined where Helm would run a part of it. */
function copyLike(repo: Repo, sibling: Placed, crd: Placed, opening: string): string | undefined {
  const [model, source] = [sourceOf(repo, sibling.source.path), sourceOf(repo, crd.source.path)];
  const text = source.slice(source.documentAt(source.offsetOf(crd.source.line)));
  if (text.includes("{{") && [model, source].some(({ path }) => /(^|\/)templates\//.test(path))) return undefined;
  return model
    .blocksAt(model.offsetOf(sibling.source.line))
    .reduceRight(
      (inner, { keyword, argument }) => `{{- ${keyword} ${argument} }}\n${inner}{{- end }}\n`,
      opening + text,
    );
}
