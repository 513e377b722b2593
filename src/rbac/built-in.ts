import type { Binding, Role } from "../model/install.js";
import type { Kind } from "../model/permission.js";
import generated from "./built-in.generated.json" with { type: "json" };

interface BuiltIn {
  kinds: (Kind & { subresources: string[] })[];
  roles: Role[];
  /** Only those that every service account is a subject of. */
  bindings: Binding[];
}

/** What every cluster has, as `scripts/generate-catalog.ts` read it from a real API server. */
export const BUILT_IN = generated as unknown as BuiltIn;
