// One cause may leave one install without a rule and another without a verb. No sentence may blur the two.
import { isDeepStrictEqual } from "node:util";
import { groupBy, type Some, unique } from "../../model/collections.js";
import type { Detection, FindingPart, Occurrence } from "../../model/finding.js";
import type { Values } from "../../model/install.js";
import type { Permission } from "../../model/permission.js";
import { withPlaceholders } from "../../model/prose.js";
import { mergePermissions } from "../../rbac/permissions.js";

/** Splits a finding whose installs suffer differently into `parts`, and makes its title true of the first or only one. */
export function withWorstFirst(detection: Detection): Detection {
  const { occurrences, origin, title } = detection;
  const states = groupBy(occurrences, ({ install }) => install).map((same) => stateOf(same, detection));
  const groups = groupBy(states, ({ values, lacking }) => JSON.stringify([values, keysOf(lacking)])).sort(
    ([a], [b]) => sizeOf(a.values) - sizeOf(b.values) || keysOf(b.lacking).length - keysOf(a.lacking).length,
  );
  const parts = groups.map(
    (same): FindingPart => ({
      installs: same.map(({ path }) => path),
      values: same[0].values,
      lacking: same[0].lacking,
    }),
  );
  const [worst] = groups;
  if (!worst) return detection;

  // The rule has named the first occurrence's account, and all that any install lacks.
  const accounts = unique(worst.flatMap((state) => state.accounts));
  const isSplit = groups.length > 1;
  const isTrue =
    accounts.every((name) => name === occurrences[0]?.workload?.account.name) &&
    (!isSplit || states.every(({ lacking }) => keysOf(lacking).every((key) => keysOf(worst[0].lacking).includes(key))));
  const isOfOneAccount = worst.every((state) => state.accounts.length === 1);
  const own = !isTrue && isOfOneAccount && origin?.titleFor?.(worst[0].lacking, accounts);
  return {
    ...detection,
    ...(isSplit && { installs: parts.flatMap(({ installs }) => installs), parts }),
    title: own ? withPlaceholders(own) : title,
  };
}

/** What one install lacks under the simplest values that the finding cites for it. */
function stateOf(occurrences: Some<Occurrence>, { variants }: Detection) {
  const isCited = ({ variant }: Occurrence) => variants.some((values) => isDeepStrictEqual(values, variant.values));
  const [{ install, variant }] = occurrences.sort(
    (a, b) => Number(isCited(b)) - Number(isCited(a)) || sizeOf(a.variant.values) - sizeOf(b.variant.values),
  );
  const here = occurrences.filter((it) => it.variant === variant);
  return {
    path: install.path,
    values: variant.values,
    lacking: mergePermissions(here.flatMap(({ lacking }) => lacking)),
    accounts: unique(here.flatMap(({ workload }) => workload?.account.name ?? [])),
  };
}

const sizeOf = (values: Values) => Object.keys(values).length;

const keysOf = (lacking: readonly Permission[]) =>
  lacking.flatMap(({ group, resource, verbs }) => verbs.map((verb) => `${group} ${resource} ${verb}`)).sort();
