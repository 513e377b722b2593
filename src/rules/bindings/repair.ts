import type { Remedy } from "../../model/finding.js";
import type { Location } from "../../model/location.js";
import { code } from "../../model/prose.js";
import type { Grant } from "../../rbac/grants.js";

export interface Repair {
  fault: "name" | "namespace" | "role" | "no-binding" | "account";
  /** A sentence that says what is wrong. */
  told: string;
  at?: Location;
  /** What the account would gain. */
  grants: Grant[];
  remedy?: Remedy;
  /** The API server refuses the binding or the pod, so the install itself fails. */
  isRefused?: boolean;
}

export const titleOf = ({ kind, name }: { kind: string; name: string }) => `${kind} ${code(name)}`;
