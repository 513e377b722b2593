import { posix } from "node:path";
import { Parser } from "web-tree-sitter";
import { cached, uniqueBy } from "../../model/collections.js";
import type { NotChecked } from "../../model/coverage.js";
import type { Container, Workload } from "../../model/install.js";
import { renderedWorkloadsOf } from "../../model/install.js";
import { kubectlLabel } from "../../model/labels.js";
import type { Need, ProgramNeeds } from "../../model/need.js";
import { SOMEWHERE } from "../../model/need.js";
import type { Repo } from "../../repo/repo.js";
import { commandLineOf } from "../command-line.js";
import { ContainerLines } from "../container-lines.js";
import type { Candidate, FrontEnd } from "../front-end.js";
import { programNeeds } from "../front-end.js";
import { loadLanguage } from "../go/language/syntax/runtime.js";
import { untagged } from "../go/programs/image-names.js";
import { ContainerRun, isChore, isKubectl } from "./container-run.js";
import { isCopiedScript, withImageFiles } from "./image-files.js";

const MENTION = /\b(kubectl|oc) /;

let loaded: Promise<Parser> | undefined;

/** kubectl in a container's command, in the script that it gives to a shell, or in one from a ConfigMap or the image. */
export const kubectlFrontEnd: FrontEnd = {
  owns: isCopiedScript,

  async open({ repo, catalog, installs }) {
    const filled = new Map<string, Container>();
    const withFiles = (container: Container) =>
      cached(filled, JSON.stringify(container), () => withImageFiles(repo, container));
    const mayBeRead = (container: Container, { containers }: Workload) =>
      mayRunKubectl(withFiles(container)) ||
      (containers.length > 1 && isChore(commandLineOf(container.command, container.args).binary ?? ""));
    const hasScript = installs
      .flatMap(renderedWorkloadsOf)
      .flatMap(({ workload }) => workload.containers.filter((container) => mayBeRead(container, workload)))
      .some((container) => [argvOf(container)[0] ?? ""].some((first) => !isKubectl(first) && !isChore(first)));
    if (hasScript) loaded ??= loadLanguage("bash").then((language) => new Parser().setLanguage(language));
    const parser = hasScript ? await loaded : undefined;
    const known = new Map<Container, Map<string, Candidate[]>>();

    return (rendered, { workload }) => {
      if (!mayBeRead(rendered, workload)) return [];
      const { account } = workload;
      const container = withFiles(rendered);
      return cached(
        cached(known, container, () => new Map()),
        account.namespace,
        (): Candidate[] => {
          const run = new ContainerRun(container, account.namespace, catalog).start(argvOf(container), parser);
          // A helper that only copies files or waits asks for nothing, whatever its image holds.
          if (!run.runsKubectl && run.doubts.length > 0) return [];
          // A script may end by starting the pod's own program, which is another front end's to find.
          const { binary } = commandLineOf(container.command, container.args);
          const doubts = run.doubts.filter(({ program }) => !program || program !== binary);
          const found = needsOf(repo, container, run.asked, doubts);
          const isAdditional = doubts.length < run.doubts.length;
          return [{ name: found.program, has: (evidence) => evidence === "command", isAdditional, read: () => found }];
        },
      );
    };
  },
};

/** The images that are named after kubectl start it. */
function argvOf({ image, command, args }: Container): string[] {
  const isEntryPoint =
    command.length === 0 &&
    /(^|-)kubectl$/.test(posix.basename(untagged(image))) &&
    !/^\/|sh$|^kubectl$/.test(args[0] ?? "/");
  return [...(isEntryPoint ? ["kubectl"] : command), ...args];
}

function mayRunKubectl(container: Container): boolean {
  const texts = [...argvOf(container), ...Object.values(container.files ?? {})];
  return argvOf(container).some(isKubectl) || texts.some((text) => text.includes("kubectl") || MENTION.test(text));
}

function needsOf(
  repo: Repo,
  container: Container,
  asked: ContainerRun["asked"],
  doubts: ContainerRun["doubts"],
): ProgramNeeds {
  const program = kubectlLabel(container.name);
  const lines = new ContainerLines(repo, container);
  const needs = asked.map(({ name, written, isConditional, isHandled, stdin: _, ...need }): Need => {
    // A name that a template computes cannot go into a patch. A rule that has names is then taken to have the right ones.
    const isFixed = name !== undefined && lines.spellsOut(name);
    const isByName = name !== undefined && !isFixed && need.verbs.includes("watch") && need.scope.in === "cluster";
    return {
      ...need,
      ...(isFixed && { resourceNames: [name] }),
      ...(isByName && { scope: SOMEWHERE }),
      guard: isConditional ? "content" : undefined,
      tolerated: need.tolerated || isHandled,
      evidence: lines.of(written),
      callPath: [],
    };
  });
  const unread = doubts.map(({ why, written }): NotChecked => {
    const [at] = lines.of(written);
    return { what: at ? `${at.path}:${at.line}` : program, why, cause: "limit", at, key: `${program} ${why}` };
  });
  return programNeeds(program, {
    needs: uniqueBy(needs, JSON.stringify),
    unread: uniqueBy(unread, JSON.stringify),
    isStock: true,
  });
}
