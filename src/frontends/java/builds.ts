// The Maven and Gradle modules of a repository, as far as their text tells.
import { posix } from "node:path";
import { groupBy } from "../../model/collections.js";
import { memoize } from "../../model/memoize.js";
import { isWithin } from "../../repo/repo.js";

export const BUILD_FILE = /(^|\/)(pom\.xml|(build|settings)\.gradle(\.kts)?|gradle\.properties|libs\.versions\.toml)$/;
export const SOURCE_ROOT = /(^|\/)src\/main\/java\//;

export interface BuildModule {
  folder: string;
  /** Its artifact. */
  name: string;
  /** Its own build files. */
  text: string;
  sources: string[];
}

export class JavaBuilds {
  readonly modules: BuildModule[];
  private readonly files: string[];

  constructor(
    files: readonly string[],
    sources: string[],
    private readonly read: (path: string) => string,
  ) {
    this.files = files.filter((path) => BUILD_FILE.test(path));
    const folderOf = (path: string) => path.slice(0, path.search(SOURCE_ROOT)) || ".";
    this.modules = groupBy(sources, folderOf).map((own) => {
      const folder = folderOf(own[0]);
      const text = this.textIn(folder);
      const named = /<artifactId>\s*([\w.-]+)|rootProject\.name\s*=\s*["']([\w.-]+)/.exec(
        text.replace(/<parent>[\s\S]*?<\/parent>/, ""),
      );
      return { folder, name: named?.[1] ?? named?.[2] ?? posix.basename(folder), text, sources: own };
    });
  }

  moduleOf(path: string): BuildModule | undefined {
    const around = this.modules.filter(({ folder }) => isWithin(path, folder));
    return around.sort((a, b) => b.folder.length - a.folder.length)[0];
  }

  /** A module, and then the repository's other modules that it needs when it runs. */
  readonly classPathOf = memoize((module: BuildModule): BuildModule[] => {
    const found = new Set([module]);
    for (const { text } of found) {
      const maven = (text.match(/<dependency>[\s\S]*?<\/dependency>/g) ?? [])
        .filter((each) => !/<scope>\s*test/.test(each))
        .map((each) => /<artifactId>\s*([\w.-]+)/.exec(each)?.[1]);
      const gradle = [...text.matchAll(/^(?!\s*test).*\bproject\(.*?["'][\w:.-]*?([\w.-]+)["']/gm)].map(
        ([, name]) => name,
      );
      for (const other of this.modules) if ([...maven, ...gradle].includes(other.name)) found.add(other);
    }
    return [...found];
  });

  /** Its build files and those of the folders above it, nearest first, with their properties filled in. */
  readonly inheritedBy = memoize(({ folder }: BuildModule): string => {
    const above = (dir: string): string[] => (dir === "." ? [dir, "gradle"] : [dir, ...above(posix.dirname(dir))]);
    const text = above(folder)
      .map((dir) => this.textIn(dir))
      .join("\n");
    return text.replace(/\$\{([\w.-]+)\}/g, (written, name: string) => {
      const [, inXml, assigned] = new RegExp(`<${name}>([^<$]*)<|\\b${name}\\s*=\\s*["']?([\\w./-]+)`).exec(text) ?? [];
      return inXml ?? assigned ?? written;
    });
  });

  /** `artifact` is a pattern. */
  versionOf(artifact: string, module: BuildModule): string | undefined {
    const pinned = new RegExp(`[>:"']${artifact}(?:</artifactId>\\s*<version>\\s*|:)(\\d[\\d.]*)`);
    return pinned.exec(this.inheritedBy(module))?.[1];
  }

  private textIn(folder: string): string {
    return this.files
      .filter((path) => posix.dirname(path) === folder)
      .map((path) => this.read(path).replace(/<!--[\s\S]*?-->/g, ""))
      .join("\n");
  }
}
