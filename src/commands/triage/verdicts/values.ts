// A variant's values as advice. Those that Rolecall made up in order to render must not be passed on.
import { isDeepStrictEqual } from "node:util";
import { isMadeUp } from "../../../installs/helm/variants/plausible.js";
import type { RenderedWorkload, Values } from "../../../model/install.js";

const YOUR_OWN = "<your value>";

function withoutMadeUp(value: unknown): unknown {
  if (Array.isArray(value)) return [...new Set(value.map(withoutMadeUp))];
  if (typeof value !== "object" || value === null) return isMadeUp(value) ? YOUR_OWN : value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withoutMadeUp(inner)]));
}

/** What sets a variant apart from the install's first, whose values are only those that it takes to render at all. */
export function valuesToSet({ install, variant }: Omit<RenderedWorkload, "workload">): Values | undefined {
  const base = install.variants[0]?.values ?? {};
  const own = Object.entries(variant.values).filter(([key, value]) => !isDeepStrictEqual(base[key], value));
  if (own.length === 0) return undefined;
  return Object.fromEntries(own.map(([key, value]) => [key, variant.isProbe ? withoutMadeUp(value) : value]));
}
