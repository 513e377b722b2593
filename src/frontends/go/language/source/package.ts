import type { Declaration, Func } from "../../../../analysis/syntax/ir.js";
import { addTo } from "../../../../model/collections.js";
import type { Chunk } from "../syntax/split.js";
import type { GoFile } from "./file.js";
import type { GoModule } from "./modules.js";

interface LocatedChunk {
  file: GoFile;
  chunk: Chunk;
}

export class GoPackage {
  readonly name: string;
  private index:
    | { byName: Map<string, LocatedChunk[]>; methodNames: Map<string, string[]>; groups: LocatedChunk[] }
    | undefined;
  private readonly members = new Map<string, Declaration | undefined>();

  constructor(
    readonly importPath: string,
    readonly dir: string,
    readonly module: GoModule,
    readonly files: GoFile[],
  ) {
    this.name = files[0]?.packageName ?? "";
  }

  member(name: string): Declaration | undefined {
    if (!this.members.has(name)) this.members.set(name, this.find(name));
    return this.members.get(name);
  }

  method(typeName: string, name: string): Func | undefined {
    return this.functions(`${typeName}.${name}`)[0];
  }

  methodNames(typeName: string): string[] {
    return this.indexed().methodNames.get(typeName) ?? [];
  }

  /** What runs merely because the package is imported: `init` functions and `var _ = f()`. */
  initialisers(): Func[] {
    if (!this.files.some(({ text }) => /\bfunc init\(|\b_ += \w[\w.]*\(/.test(text))) return [];
    const blanks = this.indexed()
      .groups.filter(({ chunk }) => /\b_ += \w[\w.]*\(/.test(chunk.text))
      .flatMap(({ file, chunk }) => file.declarationsIn(chunk))
      .flatMap((each) => (each.kind === "variable" && each.name === "_" ? [each.fn] : []));
    return [...this.functions("init"), ...blanks];
  }

  private functions(key: string): Func[] {
    return (this.indexed().byName.get(key) ?? [])
      .flatMap(({ file, chunk }) => file.declarationsIn(chunk))
      .filter((each) => each.kind === "func");
  }

  private find(name: string): Declaration | undefined {
    const { byName, groups } = this.indexed();
    for (const { file, chunk } of byName.get(name) ?? groups) {
      if (!chunk.name && !mayDeclare(chunk.text, name)) continue;
      const found = file.declarationsIn(chunk).find((each) => each.name === name);
      if (found) return found;
    }
    return undefined;
  }

  private indexed() {
    if (this.index) return this.index;
    this.index = { byName: new Map(), methodNames: new Map(), groups: [] };
    for (const file of this.files) {
      for (const chunk of file.chunks) {
        if (chunk.name) {
          const key = chunk.receiver ? `${chunk.receiver}.${chunk.name}` : chunk.name;
          addTo(this.index.byName, key, { file, chunk });
          if (chunk.receiver) addTo(this.index.methodNames, chunk.receiver, chunk.name);
        } else if (chunk.keyword !== "import" && chunk.keyword !== "package") this.index.groups.push({ file, chunk });
      }
    }
    return this.index;
  }
}

/** Whether a name starts a line of a declaration, or follows the keyword or a comma there. It spares parsing the others. */
function mayDeclare(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const before = text.slice(text.lastIndexOf("\n", at) + 1, at);
    const isWhole = !/[\w:.(]/.test(text.charAt(at + name.length));
    if (
      isWhole &&
      /^(?:(?:var|const|type)\b[ (]*)?(?:.*;)?\s*(?:\w+, *)*$/.test(before) &&
      !/^(var|const|type)$/.test(before)
    )
      return true;
  }
  return false;
}
