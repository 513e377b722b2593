// Where a chart leaves it to its user to keep the program's arguments in step with a value.
import { isDeepStrictEqual } from "node:util";
import { unique } from "../../model/collections.js";
import type { Variant } from "../../model/install.js";
import { pathOf } from "./values.js";
import type { ChartModel } from "./variants/chart-model.js";

/** The default values hold the program's flags, or the comment on a variant's value names another that sets some. */
export function argumentsLeftToUser(
  model: ChartModel,
  usual: Variant,
  tried: Variant[],
): (variant: Variant) => boolean {
  const words = containersOf(usual).flatMap(({ command, args }) => [...command, ...args]);
  if (itemsIn(model.defaults).some((item) => item.startsWith("-") && words.includes(item))) return () => true;

  const ownKeysOf = ({ values }: Variant) => Object.keys(values).filter((key) => !(key in usual.values));
  const startsOtherwise = (variant: Variant) =>
    containersOf(variant).length === containersOf(usual).length && !isDeepStrictEqual(startOf(variant), startOf(usual));
  const deciding = unique(tried.filter((it) => ownKeysOf(it).length === 1 && startsOtherwise(it)).flatMap(ownKeysOf));
  return (variant) => {
    const keys = ownKeysOf(variant);
    const named = keys.flatMap((key) => model.commentOn(pathOf(key)).match(/\w+(?:\.\w+)*/g) ?? []);
    // A short name of one word may be an ordinary word of the sentence.
    const isNamed = (key: string) => named.some((word) => /[a-z][A-Z.]/.test(word) && `.${key}`.endsWith(`.${word}`));
    return deciding.some((key) => !keys.includes(key) && isNamed(key));
  };
}

const containersOf = ({ workloads }: Variant) => workloads.flatMap(({ containers }) => containers);
const startOf = (variant: Variant) => containersOf(variant).map(({ command, args, env }) => [command, args, env]);

/** The strings in the lists of some values, at any depth. */
function itemsIn(values: unknown): string[] {
  if (Array.isArray(values)) return values.filter((item) => typeof item === "string");
  return typeof values === "object" && values !== null ? Object.values(values).flatMap(itemsIn) : [];
}
