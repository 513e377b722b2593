// A message cites one set of values, so it names only what those lack.

import type { Gap } from "../../access/gaps.js";
import { groupBy, type Some } from "../../model/collections.js";
import { isDefault } from "../../model/install.js";
import { resourceKey } from "../../rbac/permissions.js";
import { actionOf } from "./lacks.js";

const keyOf = ({ run, permission }: Gap) => `${run.program} ${resourceKey(permission)} ${permission.verbs}`;
const distanceOf = ({ run }: Gap) => (isDefault(run) ? 0 : 1 + Object.keys(run.variant.values).length);

/** The gaps that each install has under the simplest values which show its worst, and a sentence on the rest. */
export function splitByValues(gaps: Some<Gap>): { cited: Some<Gap>; rest: string | undefined } {
  const shown = groupBy(gaps, ({ run }) => `${run.install.path} ${run.program}`).flatMap((same) => {
    const worst = same.filter(({ severity }) => severity === same[0].severity);
    const [simplest = same[0]] = worst.toSorted((a, b) => distanceOf(a) - distanceOf(b));
    return same.filter(({ run }) => run.variant === simplest.run.variant).map(keyOf);
  });
  const keys = new Set(shown);
  const [first = gaps[0], ...cited] = gaps.filter((gap) => keys.has(keyOf(gap)));
  const [other, ...others] = gaps.filter((gap) => !keys.has(keyOf(gap)));
  return {
    cited: [first, ...cited],
    rest: other && `With other values it cannot ${actionOf([other, ...others])} either.`,
  };
}
