import { posix } from "node:path";
import { Parser } from "web-tree-sitter";
import { loadLanguage } from "../../analysis/syntax/runtime.js";
import { cached, uniqueBy } from "../../model/collections.js";
import type { NotChecked } from "../../model/coverage.js";
import type { Container, Workload } from "../../model/install.js";
import { renderedWorkloadsOf } from "../../model/install.js";
import { kubectlLabel } from "../../model/labels.js";
import type { Doubt, Need, ProgramNeeds } from "../../model/need.js";
import { SOMEWHERE } from "../../model/need.js";
import { code } from "../../model/prose.js";
import { commandLineOf } from "../command-line.js";
import { ContainerLines } from "../container-lines.js";
import type { Candidate, FrontEnd } from "../front-end.js";
import { programNeeds } from "../front-end.js";
import { untagged } from "../image-names.js";
import { ContainerRun, isChore, isKubectl } from "./container-run.js";
import { isCopiedScript, withImageFiles } from "./image-files.js";
import { type KubectlMention, mentionsIn, mentionsKubectl, textsOf } from "./mentions.js";
import { isKnown } from "./words.js";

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
      .flatMap(({ workload }) =>
        workload.containers.filter((it) => mayBeRead(it, workload) || hasMention(withFiles(it))),
      )
      .some((container) => !isPlainCommand(withFiles(container)));
    if (hasScript) loaded ??= loadLanguage("bash").then((language) => new Parser().setLanguage(language));
    const parser = hasScript ? await loaded : undefined;
    const known = new Map<Container, Map<string, Candidate[]>>();

    function candidatesOf(container: Container, workload: Workload, isRead: boolean): Candidate[] {
      const argv = argvOf(container);
      const lines = new ContainerLines(repo, container);
      const doubts = hasMention(container)
        ? () => mentionsIn(container, argv, catalog, parser).map((it) => doubtOf(it, container, lines))
        : undefined;
      const offer = (found: ProgramNeeds, isAdditional: boolean): Candidate[] => [
        {
          name: found.program,
          has: (evidence) => evidence === "command",
          isNamed: () => true,
          isStock: true,
          isAdditional,
          read: () => found,
        },
      ];

      const run = isRead
        ? new ContainerRun(container, workload.account.namespace, catalog).start(argv, parser)
        : undefined;
      const mentions = doubts ? offer({ ...needsOf(container, lines, [], []), doubts }, true) : [];
      // A helper that only copies files or waits asks for nothing, whatever its image holds.
      if (!run || (!run.runsKubectl && !run.isCut && run.doubts.length > 0)) return mentions;
      // A script may end by starting the pod's own program, which is another front end's to find.
      const { binary } = commandLineOf(container.command, container.args);
      const unread = run.doubts.filter(({ program }) => !program || program !== binary);
      const found = needsOf(container, lines, run.asked, unread);
      // The end of a script that was cut was not seen, so another front end may yet win the container.
      return run.isCut
        ? [...offer(found, false), ...mentions]
        : offer({ ...found, doubts }, unread.length < run.doubts.length);
    }

    return (rendered, { workload }) => {
      const [container, isRead] = [withFiles(rendered), mayBeRead(rendered, workload)];
      if (!isRead && !hasMention(container)) return [];
      return cached(
        cached(known, container, () => new Map()),
        `${workload.account.namespace} ${isRead}`,
        () => candidatesOf(container, workload, isRead),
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
  return argvOf(container).some(isKubectl) || texts.some(mentionsKubectl);
}

/** Also in a probe, a lifecycle hook or the environment. */
function hasMention(container: Container): boolean {
  const commands = (container.execs ?? []).map((words) => words.join(" "));
  return mayRunKubectl(container) || [...commands, ...textsOf(container)].some(mentionsKubectl);
}

/** It is read without the shell's grammar, which takes a while to load. */
function isPlainCommand(container: Container): boolean {
  const [first = "", ...args] = argvOf(container);
  const rest = [args, textsOf(container), ...(container.execs ?? [])].flat();
  return (isKubectl(first) || isChore(first)) && !rest.some(mentionsKubectl);
}

function doubtOf({ written, mayAsk }: KubectlMention, container: Container, lines: ContainerLines): Doubt {
  const [at] = lines.of(written);
  return { what: `${code(at ? `${at.path}:${at.line}` : container.name)} may run kubectl.`, mayAsk };
}

function needsOf(
  container: Container,
  lines: ContainerLines,
  asked: ContainerRun["asked"],
  doubts: ContainerRun["doubts"],
): ProgramNeeds {
  const program = kubectlLabel(container.name);
  const needs = asked.map(({ name, written, isConditional, isHandled, stdin: _, ...need }): Need => {
    // A name that a template computes cannot go into a patch. A rule that has names is then taken to have the right ones.
    // A CRD's name follows from its kind, wherever it is written.
    const isCrd = need.resource === "customresourcedefinitions";
    const isFixed = name !== undefined && (lines.spellsOut(name) || (isCrd && isKnown(name)));
    const isByName = name !== undefined && !isFixed && need.verbs.includes("watch") && need.scope.in === "cluster";
    return {
      ...need,
      ...(isFixed && { resourceNames: [name] }),
      ...(isByName && { scope: SOMEWHERE }),
      onContent: isConditional,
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
