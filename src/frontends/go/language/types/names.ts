import type { Declaration, Expr, SourceFile, TypeParameter } from "../../../../analysis/syntax/ir.js";
import { memoize } from "../../../../model/memoize.js";
import { GoFile } from "../source/file.js";
import type { GoPackage } from "../source/package.js";
import type { GoWorkspace } from "../source/workspace.js";

/** A name from a package that is not read. A predeclared name has the empty path. */
export interface ExternalName {
  kind: "external";
  path: string;
  name: string;
}

export type Referent = Declaration | TypeParameter | ExternalName;

interface Imported {
  path: string;
  followed?: GoPackage;
}

/** Resolves names that are not local: package members and imports. */
export class NameResolver {
  constructor(private readonly workspace: GoWorkspace) {}

  /** What a name or a qualified name stands for. Undefined for every other expression. */
  referent(expr: Expr): Referent | undefined {
    if (expr.kind === "name") return expr.local ?? this.lookup(expr.fn.file, undefined, expr.name);
    if (expr.kind !== "select" || expr.from.kind !== "name" || expr.from.local) return undefined;
    return this.lookup(expr.fn.file, expr.from.name, expr.name);
  }

  /** `import/path.Name`, if the expression names something in a package that is not read. */
  externalName(expr: Expr): string | undefined {
    const referent = this.referent(expr);
    if (referent?.kind !== "external") return undefined;
    return referent.path ? `${referent.path}.${referent.name}` : referent.name;
  }

  lookup(file: SourceFile, qualifier: string | undefined, name: string): Referent | undefined {
    return this.lookupsIn(file)(qualifier)(name);
  }

  private readonly lookupsIn = memoize((file: SourceFile) =>
    memoize((qualifier: string | undefined) => memoize((name: string) => this.find(file, qualifier, name))),
  );

  private find(file: SourceFile, qualifier: string | undefined, name: string): Referent | undefined {
    const imports = this.importsOf(file);
    if (qualifier !== undefined) {
      const imported = imports.get(qualifier);
      return imported && (imported.followed?.member(name) ?? { kind: "external", path: imported.path, name });
    }
    if (imports.has(name)) return undefined;
    const dotted = imports.get(".");
    const found = this.workspace.packageOf(file)?.member(name) ?? dotted?.followed?.member(name);
    return found ?? { kind: "external", path: dotted && /^[A-Z]/.test(name) ? dotted.path : "", name };
  }

  private readonly importsOf = memoize((file: SourceFile) => {
    const module = this.workspace.packageOf(file)?.module;
    const certain = new Map<string, Imported>();
    const guessed = new Map<string, Imported>();
    for (const { alias, path } of file instanceof GoFile ? file.imports : []) {
      const imported = { path, followed: module && this.workspace.followed(path, module) };
      const name = alias ?? imported.followed?.name;
      if (name) certain.set(name, imported);
      else {
        const [likely, ...possible] = usualNames(path);
        certain.set(likely ?? path, imported);
        for (const each of possible) guessed.set(each, imported);
      }
    }
    const own = this.workspace.packageOf(file);
    return new Map([...[...guessed].filter(([name]) => !own?.member(name)), ...certain]);
  });
}

/** A last element such as `v2` is either the package's name, as for API versions, or its module's major version. */
function usualNames(importPath: string): string[] {
  const [last = "", parent = ""] = importPath.split("/").reverse();
  const tidy = (name: string) => name.replace(/^go-|[-.]go$|\.v\d+$/g, "").replace(/[-.]/g, "");
  return /^v([2-9]|\d\d)$/.test(last) ? [last, tidy(parent)] : [tidy(last)];
}
