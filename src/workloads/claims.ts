// What the matches of other containers say against a weak match.

import { posix } from "node:path";
import { ownersOf, untagged } from "../frontends/image-names.js";
import type { Container, RenderedWorkload } from "../model/install.js";
import { inDefaultVariant, templateOf } from "../model/install.js";
import type { ProgramNeeds } from "../model/need.js";

/** That a container runs a program. */
export interface Claim {
  container: Container;
  rendered: RenderedWorkload;
  /** The candidate's name. */
  program: string;
  /** What it asks for under this container's settings, if it was read. */
  match?: ProgramNeeds;
}

const nameOf = ({ image }: Container) => posix.basename(untagged(image));

/** A workload's, which is the same in every variant of its install. */
export const identityOf = (rendered: RenderedWorkload) =>
  `${rendered.install.path} ${inDefaultVariant(rendered)?.workload.name ?? templateOf(rendered.workload)}`;

/** Such as `controller:latest`, which whoever installs it replaces. */
const isPlaceholder = ({ image }: Container) => !untagged(image).includes("/");

/** The same in every variant, whatever values do to its image. */
const placeOf = ({ container, rendered }: Claim) => `${identityOf(rendered)} ${container.name}`;

/** Claims with the same key are true or false together: one image with one command runs one program. */
export function keyOf(claim: Claim): string {
  const { container, program } = claim;
  const image = isPlaceholder(container) ? placeOf(claim) : untagged(container.image);
  return JSON.stringify([program, image, container.command[0]]);
}

/** The lines that the container's own arguments or variables switch on, or off. */
const switched = ({ match }: Claim, state: "on" | "off") =>
  (match?.needs ?? [])
    .filter(({ gate }) => gate?.explicit && gate.state === state)
    .map(({ evidence }) => JSON.stringify(evidence));

const switchesOnAgainst = (one: Claim, other: Claim) =>
  switched(one, "on").some((line) => switched(other, "off").includes(line));

/** An install does not run one program from two images, unless each container chooses a mode of its own. */
export function competeInInstall(one: Claim, other: Claim): boolean {
  const [name, otherName] = [nameOf(one.container), nameOf(other.container)];
  return (
    one.program === other.program &&
    one.rendered.install === other.rendered.install &&
    placeOf(one) !== placeOf(other) &&
    ![otherName, ""].includes(name) &&
    otherName !== "" &&
    !(switchesOnAgainst(one, other) && switchesOnAgainst(other, one))
  );
}

/** The project is known to publish that program under another name, or all its images under other owners. */
export function isOthersImage(weak: Claim, firm: readonly Claim[]): boolean {
  const { container, program } = weak;
  if (isPlaceholder(container)) return false;
  const published = firm.filter((claim) => !isPlaceholder(claim.container) && placeOf(claim) !== placeOf(weak));
  const names = published.filter((claim) => claim.program === program).map((claim) => nameOf(claim.container));
  if (names.length > 0) return !names.includes(nameOf(container));
  const homes = published.flatMap((claim) => ownersOf(claim.container.image));
  const owners = ownersOf(container.image);
  return homes.length > 0 && owners.length > 0 && !owners.some((owner) => homes.includes(owner));
}
