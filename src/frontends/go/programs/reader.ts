import { Settings } from "../../../analysis/conditions/settings.js";
import type { Config } from "../../../config/schema.js";
import { cached } from "../../../model/collections.js";
import type { Container } from "../../../model/install.js";
import { memoize } from "../../../model/memoize.js";
import type { ProgramNeeds } from "../../../model/need.js";
import type { Catalog } from "../../../rbac/catalog.js";
import type { Builds } from "../../builds.js";
import type { CommandLine } from "../../command-line.js";
import { commandLineOf } from "../../command-line.js";
import { KindIndex } from "../kinds/kind-index.js";
import { GoProgram } from "../language/reach/program.js";
import type { GoPackage } from "../language/source/package.js";
import type { GoWorkspace } from "../language/source/workspace.js";
import { Typing } from "../language/types/typing.js";
import { ProgramAnalysis } from "../program-analysis.js";
import type { GoEvidence } from "./evidence.js";
import { unknownLibraries, unreadSourceOf, unresolvedCalls } from "./unread.js";

/** The Go programs that workloads run. Each is read once, and judged once for each distinct way of starting it. */
export class GoReader {
  private readonly typing: Typing;
  private readonly known = new Map<string, ProgramNeeds>();

  constructor(
    private readonly workspace: GoWorkspace,
    private readonly evidence: GoEvidence,
    private readonly builds: Builds,
    private readonly catalog: Catalog,
    private readonly config: Config,
  ) {
    this.typing = new Typing(workspace);
  }

  read(main: GoPackage, container: Container, namespace: string): ProgramNeeds {
    const started = this.commandLine(main, this.evidence.asStarted(container));
    const key = JSON.stringify([main.dir, namespace, started, container.env, container.hiddenEnv]);
    return cached(this.known, key, () => {
      const { analysis, unreadSource } = this.analyse(main);
      const { subcommand, calls, handOvers, ...found } = analysis.under(new Settings(namespace, started, container));
      const libraries = handOvers.filter(({ library }) => !unreadSource.some(({ what }) => what === library));
      const unread = [...unreadSource, ...unknownLibraries(libraries), ...unresolvedCalls(calls)];
      return {
        program: [main.dir, ...subcommand].join(" "),
        language: "go",
        ...found,
        calls,
        unread,
      };
    });
  }

  private commandLine(main: GoPackage, { command, args }: Container): CommandLine {
    const [image, ...others] = command.length > 0 ? [] : this.evidence.imagesOf(main);
    if (!image || others.length > 0) return commandLineOf(command, args);
    if (image.entrypoint.length === 0) return args.length > 0 ? { args } : commandLineOf(image.defaultArgs, []);
    return commandLineOf(image.entrypoint, args.length > 0 ? args : image.defaultArgs);
  }

  private readonly analyse = memoize((main: GoPackage) => {
    const program = new GoProgram(this.typing, main);
    const images = this.evidence.imagesOf(main);
    const copies = (images.length > 0 ? images : this.builds.dockerfiles).flatMap((image) => image.copies);
    const kinds = new KindIndex(this.workspace, main.module, this.catalog, this.config.kinds);
    const analysis = new ProgramAnalysis(program, kinds, copies);
    return { analysis, unreadSource: unreadSourceOf(program, this.builds) };
  });
}
