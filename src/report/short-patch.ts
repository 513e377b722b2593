import { parsePatch } from "diff";
import { groupBy } from "../model/collections.js";
import { someOf } from "../rules/shared/wording.js";

/** A patch to read, in which a change that several files get is shown once. `alike` is prose that names the others. */
export function shortened(patch: string): { patch: string; alike: string } {
  const [warning = ""] = /^#.*\n/.exec(patch) ?? [];
  const files = patch.slice(warning.length).split(/^(?=--- .*\n\+\+\+ .*\n@@ )/m);
  const changeOf = (file: string) => `${file.match(/^[-+].*/gm)?.slice(2)}`;
  const groups = groupBy(files, changeOf);
  const sentences = groups
    .filter((same) => same.length > 1)
    .map(([first, ...others]) => {
      const model = groups.length > 1 ? ` as in ${someOf([pathOf(first)])}` : "";
      return `The same change${model} goes into ${someOf(others.map(pathOf))}.`;
    });
  return { patch: warning + groups.map(([first]) => first).join(""), alike: sentences.join(" ") };
}

/** Only the header is parsed: a saved report's patch may be anything. */
const pathOf = (file: string) => parsePatch(file.split("\n", 2).join("\n"))[0]?.newFileName?.replace(/^b\//, "") ?? "";
