// Tests that compare a render with a stored copy of it fail after a patch, until the copy is renewed.
import { posix } from "node:path";
import { unique } from "../model/collections.js";
import { bytesOrNothing } from "../repo/repo.js";
import type { State } from "./plan.js";

const SNAPSHOT = /\.snap$|(^|[/._-])(golden|snapshots?)([/._-]|$)/;

/** The folders of the snapshots that spell out a role with a rule in one of the edited files. */
export function snapshotsOf({ repo, analysis }: State, edited: readonly string[]): string[] {
  const roles = analysis.installs
    .flatMap(({ variants }) => variants[0]?.roles ?? [])
    .filter(({ rules }) => rules.some(({ source }) => source && edited.includes(source.path)));
  const holdsOne = (path: string) => {
    const words = new Set(`${bytesOrNothing(repo, path)}`.split(/[\s"',[\]]+/));
    return (
      words.has("verbs:") &&
      roles.some(({ rules }) => rules.every(({ resources }) => resources.every((it) => words.has(it))))
    );
  };
  const candidates = repo.files.filter(
    (path) => SNAPSHOT.test(path) && !path.endsWith(".go") && !edited.includes(path),
  );
  return unique(candidates.filter(holdsOne).map((path) => posix.dirname(path)));
}
