import type { NotChecked } from "../../model/coverage.js";
import type { Crd } from "../../model/install.js";
import { codeList } from "../../model/prose.js";
import type { Repo } from "../../repo/repo.js";
import { locateTool } from "../../tools/locate.js";
import { type Files, runSandboxed } from "../../tools/sandbox.js";
import { decode } from "../../yaml/text.js";
import { crdsInFile } from "../crds.js";
import { causeOf, quoteCause, RenderFailure } from "../failure.js";
import { requireBytes, slimTextOf } from "../files.js";
import type { Loaded, OnProgress } from "../loading.js";
import { withoutPadding } from "../objects/crd-schema.js";
import { CRD, readManifests } from "../objects/manifest.js";
import { variantOf } from "../objects/variant.js";
import { partsApart } from "./discover.js";
import { traceToSources } from "./sources.js";
import { type KustomizeTree, readTree } from "./tree.js";

export async function loadKustomization(repo: Repo, path: string, onProgress?: OnProgress): Promise<Loaded> {
  const tree = readTree(repo, path);
  if (tree.faults[0]) throw tree.faults[0];
  const program = await locateTool("kustomize", onProgress);
  const build = (slim: boolean) =>
    runSandboxed({ tool: "kustomize", program, args: ["build", `./${path}`], files: scratchFiles(repo, tree, slim) });

  let outcome = await build(true);
  // A patch may reach into a CRD's schema.
  if (!outcome.ok && !outcome.limit) outcome = await build(false);
  const leftOut =
    tree.leftOut.size > 0 && `${codeList([...tree.leftOut])}: Rolecall fetches nothing and runs no plugins`;
  if (!outcome.ok) {
    const cause = quoteCause(outcome.error);
    if (leftOut && !outcome.isFault)
      throw new RenderFailure(`It does not build without ${leftOut}. Kustomize says ${cause}`, "limit");
    throw new RenderFailure(`It does not build: ${cause}`, causeOf(outcome));
  }

  const { manifests, removedRules } = traceToSources(repo, tree, readManifests(outcome.output));
  const built = variantOf(manifests);
  const crds = built.crds.length > 0 ? built.crds : crdsAppliedApart(repo, path);
  const variant = { ...built, crds, ...(removedRules.length > 0 && { removedRules }) };
  const notChecked: NotChecked[] = leftOut
    ? [{ what: `${path} (remote parts)`, why: `It was built without ${leftOut}.`, cause: "limit" }]
    : [];
  return { install: { path, kind: "kustomize", variants: [variant] }, notChecked };
}

/** Some projects have users apply the CRDs first, from a kustomization of their own. */
function crdsAppliedApart(repo: Repo, path: string): Crd[] {
  return partsApart(repo, path, [CRD]).flatMap(({ resources }) =>
    [...resources].flatMap((file) => crdsInFile(repo, file)),
  );
}

function scratchFiles(repo: Repo, tree: KustomizeTree, slim: boolean): Files {
  const files = new Map<string, string>();
  for (const [copy, original] of tree.copies) {
    const isSlimmed = slim && tree.resources.has(original);
    files.set(copy, isSlimmed ? withoutPadding(slimTextOf(repo, original)) : decode(requireBytes(repo, original)));
  }
  [...tree.kustomizations].forEach(([path, kustomization], index) => {
    files.set(path, JSON.stringify({ ...kustomization, ...(index === 0 && { buildMetadata: ["originAnnotations"] }) }));
  });
  return files;
}
