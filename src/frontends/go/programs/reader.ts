import type { Config } from "../../../config/schema.js";
import type { Container } from "../../../model/install.js";
import { memoize } from "../../../model/memoize.js";
import type { NotChecked, Stats } from "../../../model/report.js";
import type { Catalog } from "../../../rbac/catalog.js";
import type { Builds } from "../../builds.js";
import { type CommandLine, commandLineOf } from "../../command-line.js";
import { Settings } from "../../settings.js";
import { KindIndex } from "../kinds/kind-index.js";
import { Program } from "../language/reach/program.js";
import type { GoFile } from "../language/source/file.js";
import type { GoPackage } from "../language/source/package.js";
import { VENDORED, type Workspace } from "../language/source/workspace.js";
import { Typing } from "../language/types/typing.js";
import { type Judged, ProgramAnalysis } from "../program-analysis.js";
import type { Matcher } from "./evidence.js";

const UNRESOLVED = "the kind that this call asks for is not known before it runs";
const UNTRACED = "its client was not traced, and this program also talks to other clusters or as other users";
const SMALL_PROGRAM = 2_500_000;

/** The Go programs that workloads run. Each is read once, and judged once for each distinct way of starting it. */
export class GoPrograms {
  private readonly typing: Typing;
  private readonly judged = new Map<string, Judged>();
  private readonly files = new Set<GoFile>();

  constructor(
    private readonly workspace: Workspace,
    private readonly matcher: Matcher,
    private readonly builds: Builds,
    private readonly catalog: Catalog,
    private readonly config: Config,
  ) {
    this.typing = new Typing(workspace);
  }

  run(main: GoPackage, container: Container, namespace: string): Judged {
    const started = this.commandLine(main, container);
    const key = JSON.stringify([main.dir, namespace, started, container.env, container.hiddenEnv]);
    const judged = this.judged.get(key) ?? this.read(main).under(new Settings(namespace, started, container));
    this.judged.set(key, judged);
    return judged;
  }

  /** How much of the programs that were run is understood, and what is not. */
  coverage(): { stats: Stats; notChecked: NotChecked[] } {
    const sites = [...this.judged.values()]
      .flatMap(({ calls }) => calls)
      .sort((a, b) => Number(b.resolved) - Number(a.resolved));
    const calls = [...new Map(sites.map((site) => [site.key, site])).values()];
    const unresolved = calls.filter(({ resolved }) => !resolved);
    // An error in code that no program reaches hides no need, so in a large program it is not worth the parsing.
    const isSmall = [...this.files].reduce((size, { text }) => size + text.length, 0) < SMALL_PROGRAM;
    const broken = [...this.files].flatMap((file): NotChecked[] => {
      const fault = file.fault(isSmall || file.isUsed);
      if (!fault) return [];
      const { line, why } = fault;
      return [
        {
          what: file.path,
          why: `${why} at line ${line}, so needs in it may be missed`,
          cause: "broken",
          at: { path: file.path, line },
        },
      ];
    });
    const unknown = calls
      .filter(({ resolved, untraced }) => !resolved || untraced)
      .map(
        ({ at, resolved }): NotChecked => ({
          what: `${at.path}:${at.line}`,
          why: resolved ? UNTRACED : UNRESOLVED,
          cause: "limit",
          at,
        }),
      );
    return {
      stats: { calls: calls.length, resolvedCalls: calls.length - unresolved.length },
      notChecked: [...broken, ...unknown],
    };
  }

  private commandLine(main: GoPackage, { command, args }: Container): CommandLine {
    const [image, ...others] = command.length > 0 ? [] : this.matcher.imagesOf(main);
    if (!image || others.length > 0) return commandLineOf(command, args);
    if (image.entrypoint.length === 0) return args.length > 0 ? { args } : commandLineOf(image.defaultArgs, []);
    return commandLineOf(image.entrypoint, args.length > 0 ? args : image.defaultArgs);
  }

  private readonly read = memoize((main: GoPackage) => {
    const program = new Program(this.typing, main);
    for (const { files, dir } of program.packages)
      if (!VENDORED.test(dir)) for (const file of files) this.files.add(file);
    const images = this.matcher.imagesOf(main);
    const copies = (images.length > 0 ? images : this.builds.dockerfiles).flatMap((image) => image.copies);
    return new ProgramAnalysis(
      program,
      new KindIndex(this.workspace, main.module, this.catalog, this.config.kinds),
      copies,
    );
  });
}
