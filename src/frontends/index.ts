import { posix } from "node:path";
import { CONFIG_PATH } from "../config/load.js";
import { InputError } from "../model/errors.js";
import { isShippedSource } from "../repo/languages.js";
import { declaredFrontEnd, entryFor } from "./declared/index.js";
import type { Candidate, FindPrograms, FrontEnd, Project } from "./front-end.js";
import { goFrontEnd } from "./go/index.js";
import { imagesFrontEnd } from "./images/index.js";
import { java } from "./java/index.js";
import { kubectlFrontEnd } from "./kubectl/index.js";
import { python } from "./python/index.js";
import { rust } from "./rust/index.js";
import { sourceFrontEnd } from "./source/index.js";
import { typescript } from "./typescript/index.js";
import { watchesFrontEnd } from "./watches/index.js";

const LANGUAGES = [python, typescript, rust, java];

/** Those that read a program's own source, which another repository may hold. */
export const SOURCE_FRONT_ENDS: readonly FrontEnd[] = [goFrontEnd, ...LANGUAGES.map(sourceFrontEnd), watchesFrontEnd];

export const FRONT_ENDS: readonly FrontEnd[] = [
  ...SOURCE_FRONT_ENDS,
  kubectlFrontEnd,
  imagesFrontEnd,
  declaredFrontEnd,
];

/** Whether the file is the source of a program, rather than what builds or installs one. */
export const isProgramSource = (path: string) =>
  /\.go$|^watches\.ya?ml$/.test(posix.basename(path)) ||
  (isShippedSource(path) && LANGUAGES.some(({ isSource }) => isSource(path)));

/** Asks them all. A `package` in the config in which none finds a program is an error. */
export async function openFrontEnds(frontEnds: readonly FrontEnd[], project: Project): Promise<FindPrograms> {
  const finders = await Promise.all(frontEnds.map((frontEnd) => frontEnd.open(project)));
  const findAll: FindPrograms = (container, rendered) => finders.flatMap((find) => find(container, rendered));
  return (container, rendered) => {
    const { workload } = rendered;
    const named = entryFor(project.config, workload)?.package;
    const isNamed = ({ has, isAdditional }: Candidate) => !isAdditional && has("config");
    if (named !== undefined && !workload.containers.some((each) => findAll(each, rendered).some(isNamed)))
      throw new InputError(`${CONFIG_PATH}: ${named} holds no program that Rolecall reads`);
    return findAll(container, rendered);
  };
}
