// Where a chart leaves it to its user to keep the program's arguments in step with a value.
import type { Variant } from "../../model/install.js";

/** Whether the default values hold the program's flags. */
export function holdsArguments(defaults: unknown, { workloads }: Variant): boolean {
  const words = workloads.flatMap(({ containers }) => containers).flatMap(({ command, args }) => [...command, ...args]);
  return itemsIn(defaults).some((item) => item.startsWith("-") && words.includes(item));
}

/** The strings in the lists of some values, at any depth. */
function itemsIn(values: unknown): string[] {
  if (Array.isArray(values)) return values.filter((item) => typeof item === "string");
  return typeof values === "object" && values !== null ? Object.values(values).flatMap(itemsIn) : [];
}
