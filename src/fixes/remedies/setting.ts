import { unique } from "../../model/collections.js";
import type { Repo } from "../../repo/repo.js";
import { blocksAround, documentAt } from "../text/document.js";
import type { TextBlock } from "../text/template.js";
import type { Demand } from "./demand.js";

/** How a chart passes a flag or variable to its workload. */
interface Passed {
  /** Those that open within the workload. */
  blocks: TextBlock[];
  /** The key of the value that it is set to. */
  key?: string;
}

/** Undefined unless one setting turns on every use, and the workload's template has it once. */
export function settingIn(repo: Repo, { uses, workload }: Demand): Passed | undefined {
  const [name, another] = unique(uses.map(({ gate }) => (/^[\w-]+$/.test(gate?.setting ?? "") ? gate?.setting : "")));
  const document = name && another === undefined ? documentAt(repo, workload.source) : undefined;
  if (!document) return undefined;
  const { source, span } = document;
  const pattern = `(?<=[\\s"']-{0,2})${name}(?![\\w-])(?:(?:=|\\s+value: *)"?\\{\\{-? *\\.Values\\.([\\w.]+))?`;
  const [found, twice] = source.slice(span).matchAll(new RegExp(pattern, "g"));
  if (!found || twice) return undefined;
  return { blocks: source.blocksAt(span.start + found.index).slice(blocksAround(document).length), key: found[1] };
}
