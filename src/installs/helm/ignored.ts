import picomatch from "picomatch";
import { type Chart, textIn } from "./chart.js";

/** Tells the files that `.helmignore`, or helm's own rule for hidden templates, leaves out. */
export function ignoredIn(chart: Chart): (path: string) => boolean {
  const globs = textIn(chart, ".helmignore")
    .split("\n")
    .map((line) => line.trim().replace(/\/$/, ""))
    // Many stars in one rule could make matching take for ever.
    .filter((rule) => /^[\w./*~-]+$/.test(rule) && rule.split("*").length <= 4)
    .map((rule) => (rule.includes("/") ? rule.replace(/^\//, "") : `**/${rule}`));
  return picomatch(
    ["templates/.*", ...globs].flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
}
