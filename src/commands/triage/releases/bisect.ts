// Finds where a fault ends within one line of releases, from what was seen in them and nothing else.
import { ACCESS_LEVELS, type Standing } from "./survey.js";
import type { Tag } from "./tags.js";

/** One install, in a release and as it is now. */
export interface Pair {
  was: Standing;
  now: Standing;
}

/** A release, with those of the reporter's possible installs that could be judged in it. */
export interface Seen {
  tag: Tag;
  pairs: Pair[];
}

/** Undefined once no more releases may be opened. */
export type Look = (tag: Tag) => Promise<Seen | undefined>;

export interface Ending {
  /** The last release seen with the fault. Its pairs are the installs that have it. */
  faulty?: Seen;
  /** The earliest release after that which was seen without it. */
  sound?: Seen;
  /** No release lies between the two. */
  isExact?: boolean;
  /** The newest release is sound too, and so is the first of the next series. */
  lasts?: boolean;
  /** An earlier release without the fault, after which a later series still had it. */
  backport?: Tag;
}

const levelOf = ({ access }: Standing) => ACCESS_LEVELS.indexOf(access);

/** Where the install has never gained the grant, only code that asked for it shows a fault. */
const hasFault = ({ was, now }: Pair) =>
  levelOf(was) < levelOf(now) || (now.access === "lacking" && was.access === "lacking" && was.request === "made");

/** The release with only its faulty installs, if it has any. */
export function asFaulty({ tag, pairs }: Seen): Seen | undefined {
  const faulty = pairs.filter(hasFault);
  return faulty.length > 0 ? { tag, pairs: faulty } : undefined;
}

/**
 * The rule that was missing is there, and now its binding is wrong: the same refusal, from another fault. Where the code
 * was not read, a wrong binding may have gone unseen.
 */
const hasOtherFault = (faulty: Standing, later: Standing) =>
  faulty.request === "made" && !faulty.isUnbound && later.isUnbound === true;

/** Whether an install is rid of the fault that it had in `faulty`. Undefined when that cannot be told. */
function isRidOf(faulty: Standing, { was, now }: Pair): boolean | undefined {
  if (was.access !== "lacking" && levelOf(was) >= levelOf(now)) return true;
  if (hasOtherFault(faulty, was)) return true;
  if (was.request === "made") return false;
  const isAskedThen = faulty.request === "made" && was.access === "lacking";
  if (isAskedThen && was.request === "spared") return true;
  // A request that went out of sight together with more of the code may only have moved there.
  if (isAskedThen && was.request === "absent" && was.unread <= faulty.unread) return true;
  return now.access === "lacking" ? undefined : false;
}

export function endsFault(faulty: Seen, { pairs }: Seen): boolean | undefined {
  const answers = faulty.pairs.map(({ was, now }) => {
    const pair = pairs.find((other) => other.now === now);
    return pair && isRidOf(was, pair);
  });
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

const isAsToday = ({ was, now }: Pair) =>
  now.access === "lacking" ? was.access === "lacking" && was.request === now.request : levelOf(was) >= levelOf(now);

/** `start` is the reporter's release, which `tags` follow. */
export async function findEnding(tags: Tag[], start: Seen | undefined, look: Look): Promise<Ending> {
  const ending = await halve(tags, start, look);
  const { faulty, sound } = ending;
  if (!faulty || !sound) return ending;
  // A grant that came with the request ended no fault, so a report without a version may be of any later release.
  const cameTogether =
    faulty.pairs.every(({ was }) => was.request === "absent") && sound.pairs.some(({ was }) => was.request === "made");
  if (cameTogether && !start) return ruleOutLater(ending, tags.slice(tags.indexOf(sound.tag)), look);
  if (!ending.lasts) return ending;

  // A patch release may be a backport, which the next series did not start with.
  const seriesOf = ({ number }: Tag) => number.slice(0, number.lastIndexOf("."));
  const next = tags.slice(tags.indexOf(sound.tag)).find((tag) => seriesOf(tag) !== seriesOf(sound.tag));
  if (!next || sound.tag.number.endsWith(".0")) return ending;
  const seen = await look(next);
  const ends = seen && endsFault(faulty, seen);
  if (!seen || ends !== false) return { ...ending, lasts: ends === true };
  const later = await findEnding(tags.slice(tags.indexOf(next) + 1), within(faulty, seen), look);
  return later.isExact ? { ...later, backport: sound.tag } : { ...ending, lasts: false };
}

/** The ending stands only if each of the `later` releases is seen without the fault. */
async function ruleOutLater(ending: Ending, later: Tag[], look: Look): Promise<Ending> {
  for (const tag of later.toReversed()) {
    const seen = await look(tag);
    if (!seen?.pairs.length) return { sound: ending.sound };
    const faulty = asFaulty(seen);
    if (faulty) return findEnding(later.slice(later.indexOf(tag) + 1), faulty, look);
  }
  return ending;
}

/** A release that still has the fault of an earlier one. */
function within(faulty: Seen, { tag, pairs }: Seen): Seen {
  const hasItStill = (pair: Pair) =>
    faulty.pairs.some(({ was, now }) => now === pair.now && isRidOf(was, pair) === false);
  return { tag, pairs: pairs.filter(hasItStill) };
}

/** The newest release is opened first. One that cannot be judged is stepped around. */
async function halve(tags: Tag[], start: Seen | undefined, look: Look): Promise<Ending> {
  let faulty = start;
  const sounds: Seen[] = [];
  let open = tags;
  for (let index = open.length - 1; open[index]; index = open.length >> 1) {
    const seen = await look(open[index] as Tag);
    if (!seen) break;
    const found = faulty ? undefined : asFaulty(seen);
    // Until the fault has been seen, a release that is unlike today's and has no fault is from before it began.
    const ends = faulty
      ? endsFault(faulty, seen)
      : (!found && seen.pairs.some(isAsToday)) || (found || sounds.length > 0 ? false : undefined);
    if (ends === undefined) {
      open = open.toSpliced(index, 1);
    } else if (ends) {
      sounds.unshift(seen);
      open = open.slice(0, index);
    } else {
      faulty = faulty ? within(faulty, seen) : found;
      open = open.slice(index + 1);
    }
  }
  const last = faulty;
  if (!last) return { sound: sounds[0] };
  const confirmed = sounds.filter((seen) => endsFault(last, seen));
  const [sound] = confirmed;
  return {
    faulty,
    sound,
    isExact: sound && tags.indexOf(sound.tag) === tags.indexOf(last.tag) + 1,
    lasts: sound && confirmed.at(-1)?.tag === tags.at(-1),
  };
}
