import { posix } from "node:path";
import type { Config } from "../../../config/schema.js";
import { memoize } from "../../../model/memoize.js";
import type { Catalog } from "../../../rbac/catalog.js";
import { usualPlural } from "../../source/plural.js";
import { type Target, targetOfKind, targetOfResource } from "../../source/target.js";
import { groupOfPackage } from "../api-packages.js";
import type { GoModule } from "../language/source/modules.js";
import type { GoPackage } from "../language/source/package.js";
import type { GoWorkspace } from "../language/source/workspace.js";
import type { TypeIdentity } from "../language/types/shapes.js";

const API_PACKAGE = /\/v\d+((alpha|beta)\d*)?$|\/apis?(\/|$)/;
const MACHINERY = /^(k8s\.io\/apimachinery|sigs\.k8s\.io\/controller-runtime)(\/|$)|^$/;
const DECLARED_GROUP = [
  /\b(?:Scheme)?GroupVersion\s*=\s*\w+\.GroupVersion\{\s*Group:\s*"([^"]*)"/,
  /\+groupName=("?)([\w.-]*)\1/,
  /\b(?:API)?Group(?:Name)?(?:\s+string)?\s*=\s*"([\w.-]*)"/,
];

/** A generated client's kinds are looked for in these folders, whether or not the program imports them. */
export const isAmongApis = (dir: string) => /(^|\/)apis?\//.test(dir);

/** From Go types and names to resources: by the repository's own code and CRDs, the config, then the catalog. */
export class KindIndex {
  constructor(
    private readonly workspace: GoWorkspace,
    private readonly module: GoModule,
    readonly catalog: Catalog,
    private readonly configured: Config["kinds"],
  ) {}

  ofType({ path, name }: Pick<TypeIdentity, "path" | "name">): Target | undefined {
    if (MACHINERY.test(path)) return undefined;
    const source = this.sourceOf(path);
    const group = this.groupOf(path) ?? this.groupOfOwnKind(source, name);
    const written = name.replace(/ApplyConfiguration$/, "");
    const isKind = group !== undefined && this.catalog.byKind(group, written) !== undefined;
    const kind = isKind ? written : written.replace(/(?<=.)List$/, "");
    // The core group is closed, so any other type of its package is a part of some object.
    if (group === "" && !this.catalog.byKind(group, kind)) return undefined;
    if (group !== undefined)
      return this.catalog.byKind(group, kind) || !source
        ? this.ofKind(group, kind)
        : this.ofDeclared(source, group, kind);
    if (!source && !API_PACKAGE.test(path)) return undefined;
    return { group: "", groupUnknown: true, resource: usualPlural(kind), pluralGuessed: true, objectKind: kind };
  }

  ofKind(group: string, kind: string): Target {
    return targetOfKind(this.catalog, group, kind);
  }

  ofResource(group: string, resource: string): Target {
    return targetOfResource(this.catalog, group, resource);
  }

  /** What `VirtualNodes()` of a generated client stands for, by the types in the repository's folder `LABEL/VERSION`. */
  ofAccessor(label: string, accessor: string): Target | undefined {
    const kinds = [accessor.replace(/ies$/, "y"), accessor.slice(0, -2), accessor.slice(0, -1)];
    for (const source of this.apiPackagesNamed(label.toLowerCase())) {
      const kind = kinds.find((name) => source.member(name)?.kind === "type");
      const target = kind && this.ofType({ path: source.importPath, name: kind });
      if (!target || target.groupUnknown) continue;
      // The accessor is the plural, unless a CRD or a marker names another.
      return target.pluralGuessed ? { ...target, resource: accessor.toLowerCase(), pluralGuessed: undefined } : target;
    }
    return undefined;
  }

  private readonly apiPackagesNamed = memoize((label: string) =>
    this.workspace.folders
      .filter((dir) => isAmongApis(dir) && posix.basename(posix.dirname(dir)) === label)
      .flatMap((dir) => this.workspace.packageAt(dir) ?? []),
  );

  readonly groupOf = memoize((importPath: string): string | undefined => {
    const configured = this.configured.find((kind) => kind.package === importPath);
    return configured?.group ?? groupOfPackage(importPath) ?? this.declaredGroup(importPath);
  });

  private declaredGroup(importPath: string): string | undefined {
    // Apply configurations sit in `applyconfiguration/GROUP/VERSION` beside the types' `GROUP/VERSION`.
    const sources = [importPath, posix.dirname(importPath)].map((path) => this.sourceOf(path));
    for (const source of sources) {
      for (const pattern of DECLARED_GROUP) {
        const group = source?.files.map(({ text }) => pattern.exec(text)?.at(-1)).find((each) => each !== undefined);
        if (group !== undefined) return group;
      }
    }
    return undefined;
  }

  private groupOfOwnKind(source: GoPackage | undefined, typeName: string): string | undefined {
    const kind = typeName.replace(/(List|ApplyConfiguration)$/, "");
    const [only, ...others] = this.catalog.kinds.filter((each) => each.origin === "repository" && each.kind === kind);
    return source && others.length === 0 ? only?.group : undefined;
  }

  /** A kind with source and no CRD: its markers say what controller-gen would generate. */
  private ofDeclared(source: GoPackage, group: string, kind: string): Target {
    const declaration = new RegExp(`((?:^(?://.*)?\\n)*)type ${kind} struct`, "m");
    const markers =
      source.files
        .map(({ text }) => (text.includes(`type ${kind} struct`) ? declaration.exec(text)?.[1] : undefined))
        .find(Boolean) ?? "";
    const path = /\+(?:kubebuilder:resource:.*\bpath|resourceName)="?([\w-]+)/.exec(markers)?.[1];
    const namespaced = /scope="?Cluster|\+genclient:nonNamespaced/.test(markers) ? false : undefined;
    return {
      group,
      resource: path ?? usualPlural(kind),
      objectKind: kind,
      namespaced,
      pluralGuessed: path ? undefined : true,
    };
  }

  private sourceOf(importPath: string): GoPackage | undefined {
    const dir = this.workspace.dirOf(importPath, this.module);
    return dir === undefined ? undefined : this.workspace.packageAt(dir);
  }
}
