import type { Crd } from "../../model/install.js";
import { dig, textOf, textsOf } from "../../yaml/data.js";
import { CRD, type Manifest } from "./manifest.js";

/** Patches to a CRD have its kind but not its names, and are left out. */
export function crdsOf(manifests: Manifest[]): Crd[] {
  return manifests
    .filter(({ kind }) => kind === CRD)
    .map(({ body, locate }) => ({
      group: textOf(dig(body, "spec", "group")),
      kind: textOf(dig(body, "spec", "names", "kind")),
      resource: textOf(dig(body, "spec", "names", "plural")),
      namespaced: dig(body, "spec", "scope") !== "Cluster",
      ...(dig(body, "spec", "names", "shortNames") !== undefined && {
        shortNames: textsOf(dig(body, "spec", "names", "shortNames")),
      }),
      ...(hasStatus(dig(body, "spec")) && { hasStatus: true }),
      source: locate("kind"),
    }))
    .filter(({ group, kind, resource }) => group && kind && resource);
}

const hasStatus = (spec: unknown) =>
  [spec, dig(spec, "versions")].flat().some((each) => dig(each, "subresources", "status") !== undefined);
