import { posix } from "node:path";
import type { SourcedRule } from "../../model/install.js";
import type { PolicyRule } from "../../model/permission.js";
import type { Repo } from "../../repo/repo.js";
import { dig, listOf, textOf } from "../../yaml/data.js";
import { parseYaml } from "../../yaml/parse.js";
import { crdsInFile, nameOfCrd } from "../crds.js";
import { RenderFailure } from "../failure.js";
import { glanceAt, kindsInFiles, readManifestFile } from "../files.js";
import { BINDING_KINDS, CRD, hasAny, type Manifest, ROLE_KINDS, WORKLOAD_KINDS } from "../objects/manifest.js";
import { policyRuleOf, rulesOf } from "../objects/rbac.js";
import { rulesWrittenIn, sourceOfClosest, sourceOfSame } from "../objects/written-rules.js";
import type { KustomizeTree } from "./tree.js";

/** A patch may turn a ClusterRole into a Role, so an object is looked for among its kin. */
const FAMILIES = [ROLE_KINDS, BINDING_KINDS, WORKLOAD_KINDS];

/** Ties built objects to the files that they came from, and finds the rules that were lost on the way. */
export function traceToSources(repo: Repo, tree: KustomizeTree, built: Manifest[]) {
  const written = writtenObjects(repo, tree);
  const patchFiles = [...tree.kustomizations.keys(), ...tree.copies.values()].filter((it) => !tree.resources.has(it));
  const patchRules = patchFiles.flatMap((path) => rulesWrittenIn(repo.realPath(path), glanceAt(repo, path)));

  const manifests = built.map((manifest): Manifest => {
    const file = originOf(manifest, tree);
    if (manifest.kind === CRD) {
      const crd = crdsInFile(repo, file).find((it) => nameOfCrd(it) === manifest.name);
      return { ...manifest, locate: () => crd?.source };
    }
    const original = originalOf(manifest, written.get(file) ?? []);
    return original ? { ...manifest, locate: locator(manifest, original, patchRules) } : manifest;
  });
  return { manifests, removedRules: removed(rulesIn([...written.values()].flat()), rulesIn(built)) };
}

function rulesIn(objects: Manifest[]): PolicyRule[] {
  return objects.flatMap(({ kind, body }) => (ROLE_KINDS.includes(kind) ? listOf(body.rules).map(policyRuleOf) : []));
}

function writtenObjects(repo: Repo, tree: KustomizeTree): Map<string, Manifest[]> {
  const kinds = FAMILIES.flat();
  const read = (path: string) => {
    try {
      return readManifestFile(repo, path, kinds);
    } catch (error) {
      // Kustomize has accepted the file, so all that is lost is positions in it.
      if (error instanceof RenderFailure) return [];
      throw error;
    }
  };
  const files = [...tree.resources].filter((path) => hasAny(kindsInFiles(repo, path), kinds));
  return new Map(files.map((path) => [path, read(path)]));
}

function originOf({ body }: Manifest, tree: KustomizeTree): string {
  const origin = parseYaml(textOf(dig(body, "metadata", "annotations", "config.kubernetes.io/origin"))).value;
  const [root = ""] = tree.kustomizations.keys();
  // On Windows, kustomize writes the path with backslashes.
  const path = textOf(dig(origin, "path")).replaceAll("\\", "/");
  return tree.copies.get(posix.join(posix.dirname(root), path)) ?? "";
}

/** Prefixes and suffixes leave the written name inside the built one. */
function originalOf(built: Manifest, inFile: Manifest[]): Manifest | undefined {
  const family = FAMILIES.find((kinds) => kinds.includes(built.kind)) ?? [built.kind];
  const likeness = ({ kind, name }: Manifest) =>
    (built.name.includes(name) ? 2 * name.length : 0) + Number(kind === built.kind);
  return inFile.filter(({ kind }) => family.includes(kind)).sort((a, b) => likeness(b) - likeness(a))[0];
}

function locator(built: Manifest, original: Manifest, patchRules: SourcedRule[]): Manifest["locate"] {
  const ownRules = rulesOf(original);
  return (...path) => {
    const [field, index] = path;
    if (field !== "rules") return original.locate(...path);
    const rule = policyRuleOf(listOf(built.body.rules)[Number(index)]);
    const inPlace = ownRules.slice(Number(index), Number(index) + 1);
    return (
      sourceOfSame(rule, [...inPlace, ...ownRules, ...patchRules]) ??
      sourceOfClosest(rule, [...ownRules, ...patchRules])
    );
  };
}

function removed(written: PolicyRule[], built: PolicyRule[]): PolicyRule[] {
  const has = (list: string[], item: string) => list.includes(item) || list.includes("*");
  return written.flatMap(({ apiGroups, resources, verbs, resourceNames }) =>
    apiGroups.flatMap((group) =>
      resources.flatMap((resource) => {
        const kept = built.filter((rule) => has(rule.apiGroups, group) && has(rule.resources, resource));
        const lost = verbs.filter((verb) => !kept.some((rule) => has(rule.verbs, verb)));
        if (lost.length === 0) return [];
        return { apiGroups: [group], resources: [resource], verbs: lost, resourceNames, nonResourceURLs: [] };
      }),
    ),
  );
}
