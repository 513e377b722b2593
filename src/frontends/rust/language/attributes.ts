const STRING = String.raw`r#+"[\s\S]*?"#+|r?"(?:[^"\\]|\\[\s\S])*"|'.'`;
const OPTION = new RegExp(String.raw`(\w+)(?:\s*=\s*(${STRING}|[\w:.!-]+))?|${STRING}`, "g");

/** The `#[…]` before an item, a field or a statement. */
export class Attributes {
  constructor(private readonly written: string[]) {}

  /** The `key = value` and bare words in those of a name. A value is as written, and empty for a bare word. */
  options(name: RegExp): Map<string, string> {
    const options = new Map<string, string>();
    for (const text of this.written) {
      const [, path = "", inside = ""] = /^#\[\s*(?:cfg_attr\s*\([^,]*,\s*)?([\w:]+)\s*\(([\s\S]*)/.exec(text) ?? [];
      for (const [, key, value = ""] of name.test(path) ? inside.matchAll(OPTION) : [])
        if (key && !options.has(key)) options.set(key, value);
    }
    return options;
  }

  derives(...traits: string[]): boolean {
    const derived = this.options(/^derive$/);
    return traits.some((trait) => derived.has(trait));
  }

  /** The file in `#[path = "…"]`. */
  get path(): string | undefined {
    return this.written.map((text) => /^#\[\s*path\s*=\s*"(.*)"/.exec(text)?.[1]).find(Boolean);
  }

  /** It is not part of a build for a Linux image. */
  get isLeftOut(): boolean {
    return this.written.some((text) => /^#\[(cfg\((all\()?(test|windows|not\(unix\))[,)]|(\w+::)*test\b)/.test(text));
  }

  /** Whether it is built depends on options of the build, which no install shows. */
  get isOptional(): boolean {
    return this.written.some((text) => /^#\[cfg\(.*\b(feature|debug_assertions)\b/s.test(text));
  }
}

/** The text of a string or character literal. */
export const unquoted = (written: string | undefined) => /^r?#*["']([\s\S]*)["']#*$/.exec(written ?? "")?.[1];
