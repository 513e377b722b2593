import { posix } from "node:path";
import type { Evidence } from "../../model/coverage.js";
import type { Container, RenderedWorkload } from "../../model/install.js";
import { isAmongTests } from "../../repo/conventions.js";
import type { Builds, Dockerfile } from "../builds.js";
import { type Candidate, isAlone } from "../front-end.js";
import { pathOf, tellingWordsOf, untagged, wordsOf } from "../image-names.js";
import type { Launch } from "./launches.js";

const squashed = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** What speaks for a container running a program that it could start in these ways. */
export function evidenceFor(
  launches: Launch[],
  container: Container,
  rendered: RenderedWorkload,
  builds: Builds,
): Pick<Candidate, "has" | "isNamed" | "isProjectsImage"> {
  const { workload } = rendered;
  const image = posix.basename(untagged(container.image));
  const names = launches
    .flatMap(({ start, dockerfile }) => [...start.aliases, ...(dockerfile ? namesOf(dockerfile.path) : [])])
    .filter((name) => wordsOf(name).length > 0);
  const isNamesake =
    names.some((name) => squashed(name) === squashed(image)) ||
    (isAlone(rendered) && isOnlyImage(image, launches, builds));
  const isPart = names.some((name) => wordsOf(name).every((word) => wordsOf(image).includes(word)));
  const isProjectsImage =
    isNamesake ||
    isPart ||
    wordsOf(pathOf(container.image)).some((word) => names.some((name) => wordsOf(name).includes(word)));
  const isPlaceholder = tellingWordsOf(container.image).length === 0;
  const isCommanded = launches.some((launch) => launch.isCommanded);
  const isMain = !workload.hook && !workload.operand && container === workload.containers[0];
  const tests: Partial<Record<Evidence, boolean>> = {
    command: isCommanded,
    image: isNamesake,
    "part of the image's name": isPart,
    "entry point": isMain && launches.some(({ dockerfile }) => dockerfile) && (isProjectsImage || isPlaceholder),
    guess: isMain && isAlone(rendered),
  };
  return {
    has: (evidence) => tests[evidence] ?? false,
    isNamed: () => isNamesake || (isCommanded && (isPart || (isPlaceholder && isMain))),
    isProjectsImage,
  };
}

/** `agent/Dockerfile`, `Dockerfile.agent` and `agent.Dockerfile` each build an image called `agent`. */
const namesOf = (path: string) => [
  posix.basename(posix.dirname(path)),
  posix.basename(path).replace(/[.-]?(Docker|Container)file[.-]?/i, ""),
];

/** The build files give an image this name, and every Dockerfile that starts anything starts this program. */
function isOnlyImage(image: string, launches: Launch[], { dockerfiles, text }: Builds): boolean {
  const starting = dockerfiles.filter(
    ({ path, entrypoint, defaultArgs }) => entrypoint.length + defaultArgs.length > 0 && !isAmongTests(path),
  );
  const named = new RegExp(
    `(^IM(A?GE?)(_NAME)? *[?:]?= *|\\bbuild .*(-t|--tag)[ =]+)(\\S*/)?${image.replace(/\W/g, ".")}(:|\\s|$)`,
    "m",
  );
  const isThis = (each: Dockerfile) => launches.some(({ dockerfile }) => dockerfile === each);
  return wordsOf(image).length > 0 && starting.length > 0 && starting.every(isThis) && named.test(text);
}
