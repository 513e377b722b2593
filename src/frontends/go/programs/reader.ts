import { Settings } from "../../../analysis/conditions/settings.js";
import { cached } from "../../../model/collections.js";
import type { Container } from "../../../model/install.js";
import { memoize, memoizeWeakly } from "../../../model/memoize.js";
import type { ProgramNeeds } from "../../../model/need.js";
import type { Changes } from "../../../repo/changes.js";
import type { Builds } from "../../builds.js";
import type { CommandLine } from "../../command-line.js";
import { commandLineOf } from "../../command-line.js";
import type { Project } from "../../front-end.js";
import { KindIndex } from "../kinds/kind-index.js";
import { GoProgram } from "../language/reach/program.js";
import type { GoPackage } from "../language/source/package.js";
import type { GoWorkspace } from "../language/source/workspace.js";
import { Typing } from "../language/types/typing.js";
import { ProgramAnalysis, type ReachedCalls } from "../program-analysis.js";
import type { GoEvidence } from "./evidence.js";
import { isSameProgram, type ProgramInputs } from "./inputs.js";
import { unknownLibraries, unreadSourceOf, unresolvedCalls } from "./unread.js";

interface ReadProgram {
  inputs: ProgramInputs;
  program: GoProgram;
  analysis: ProgramAnalysis;
  /** By the way that it is started. */
  reached: Map<string, ReachedCalls>;
}

/** The programs that have been read on one side of a change, by their folders. */
const programsOf = memoizeWeakly((_: Changes) => new Map<string, ReadProgram>());

/** The Go programs that workloads run. Each is read once, and judged once for each distinct way of starting it. */
export class GoReader {
  private readonly typing: Typing;
  private readonly known = new Map<string, ProgramNeeds>();

  constructor(
    private readonly workspace: GoWorkspace,
    private readonly evidence: GoEvidence,
    private readonly builds: Builds,
    private readonly project: Project,
  ) {
    this.typing = new Typing(workspace);
  }

  read(main: GoPackage, container: Container, namespace: string): ProgramNeeds {
    const started = this.commandLine(main, this.evidence.asStarted(container));
    const key = JSON.stringify([main.dir, namespace, started, container.env, container.hiddenEnv]);
    return cached(this.known, key, () => {
      const { analysis, reached, unreadSource } = this.analyse(main);
      const { subcommand, calls, handOvers, ...found } = cached(reached, key, () =>
        analysis.under(new Settings(namespace, started, container)),
      );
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
    const { catalog, config, changes } = this.project;
    const images = this.evidence.imagesOf(main);
    const copies = (images.length > 0 ? images : this.builds.dockerfiles).flatMap((image) => image.copies);
    const inputs = { workspace: this.workspace, main, copies, catalog, configured: config.kinds };
    const read = changes ? this.readOnce(inputs, changes) : this.readAfresh(inputs);
    return { ...read, unreadSource: unreadSourceOf(read.program, this.builds) };
  });

  private readOnce(inputs: ProgramInputs, changes: Changes): ReadProgram {
    const read = cached(programsOf(changes), inputs.main.dir, () => this.readAfresh(inputs));
    const fits = read.inputs === inputs || isSameProgram(read.program, read.inputs, inputs, changes.paths);
    return fits ? read : this.readAfresh(inputs);
  }

  private readAfresh(inputs: ProgramInputs): ReadProgram {
    const { workspace, main, copies, catalog, configured } = inputs;
    const program = new GoProgram(this.typing, main);
    const analysis = new ProgramAnalysis(program, new KindIndex(workspace, main.module, catalog, configured), copies);
    return { inputs, program, analysis, reached: new Map() };
  }
}
