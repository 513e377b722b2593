// A manifest that is in the repository, and that its kustomization forgets to list.
import { posix } from "node:path";
import { danglingBindings } from "../../access/effective-grants.js";
import { RenderFailure } from "../../installs/failure.js";
import { kindsInFiles, readManifestFile } from "../../installs/files.js";
import { treesOf } from "../../installs/kustomize/discover.js";
import { isKustomization } from "../../installs/kustomize/kustomization.js";
import { BINDING_KINDS, hasAny, ROLE_KINDS } from "../../installs/objects/manifest.js";
import { variantOf } from "../../installs/objects/variant.js";
import { isManifestFile } from "../../installs/places.js";
import { isTemplate } from "../../installs/plain.js";
import type { Occurrence } from "../../model/finding.js";
import type { RenderedWorkload, Variant } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import type { Plan, State } from "../plan.js";
import { sourceOf } from "../text/source.js";
import type { Splice } from "../text/splice.js";
import { fieldAt, parseTree, valuesOf } from "../text/tree.js";
import { addWords } from "../text/words.js";
import { isInUse } from "./mended-binding.js";

const KINDS = [...ROLE_KINDS, ...BINDING_KINDS, "ServiceAccount"];

/** Lists the one file beside an overlay's own that has the binding, role or account which an unbound workload lacks. */
export function planListFile({ repo }: State, { install, variant, workload, remedy }: Occurrence): Plan | undefined {
  const resources = install.kind === "kustomize" ? treesOf(repo).get(install.path)?.resources : undefined;
  if (!workload || !resources) return undefined;
  const listed = [...resources].filter((path) => hasAny(kindsInFiles(repo, path), KINDS));
  const siblingOf = (path: string) => listed.findLast((other) => posix.dirname(other) === posix.dirname(path));
  const [path, another] = repo.files
    .filter((file) => isManifestFile(file) && !resources.has(file) && siblingOf(file) && !isTemplate(repo, file))
    .filter((file) => supplies(objectsIn(repo, file), { install, variant, workload }, remedy));
  const sibling = path && !another && siblingOf(path);
  if (!path || !sibling) return undefined;
  return {
    splices: listBeside(repo, sibling, path),
    // Once the account is listed, kustomize gives it and its subjects the overlay's prefix and namespace.
    mayGain: ({ holder }) => holder.split(":").at(-1)?.includes(workload.account.name) === true,
    mayLose: ({ holder }, before) => !isInUse(before, holder),
  };
}

function objectsIn(repo: Repo, path: string): Variant {
  try {
    return variantOf(readManifestFile(repo, path, KINDS));
  } catch (error) {
    if (error instanceof RenderFailure) return variantOf([]);
    throw error;
  }
}

/** A built name holds the written one, with any prefix and suffix. A name that refers to nothing is left as written. */
function supplies({ roles, bindings, accounts }: Variant, rendered: RenderedWorkload, remedy: Occurrence["remedy"]) {
  const { account } = rendered.workload;
  const own = [...rendered.variant.roles, ...roles];
  // A file that also binds a role such as `cluster-admin` was left out on purpose.
  if (!bindings.every(({ roleRef }) => roleRef.name && own.some(({ name }) => name.includes(roleRef.name))))
    return false;
  const isAccount = ({ name }: { name: string }) => name === account.name;
  const unbound = remedy?.type === "bind" ? remedy.role.name : "";
  return (
    (accounts.some(isAccount) && !rendered.variant.accounts.some(isAccount)) ||
    danglingBindings(rendered).some(({ roleRef }) => roles.some(({ name }) => name === roleRef.name)) ||
    bindings.some(
      ({ roleRef, subjects }) =>
        unbound.includes(roleRef.name) && subjects.some(({ name }) => account.name.includes(name)),
    )
  );
}

/** Adds `path` to every kustomization that lists `sibling`. */
export function listBeside(repo: Repo, sibling: string, path: string): Splice[] {
  return repo.files
    .filter((file) => isKustomization(file) && repo.read(file)?.includes(posix.basename(sibling)))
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
