import type { Detection, Occurrence, RuleId } from "../model/finding.js";
import type { Permission } from "../model/permission.js";

/** The smallest thing that a finding says: one fault, or one lacking verb, of one workload in one install. */
export interface Atom {
  detection: Detection;
  occurrence: Occurrence;
  /** `fault` is a mistake in a manifest, which stands whatever the code needs. */
  type: "fault" | "lack";
  key: string;
  /** Of a lack: its one verb. */
  lack?: Permission;
}

/** Their findings name a mistake in a manifest, and list under it the needs that it leaves unmet. */
const FAULT_RULES: readonly RuleId[] = ["unknown-resource", "unknown-verb", "unbound"];

export function atomsOf(detection: Detection): Atom[] {
  return detection.occurrences.flatMap((occurrence) => {
    const atom = (type: Atom["type"], parts: unknown[]) => ({
      detection,
      occurrence,
      type,
      key: JSON.stringify(parts),
    });
    const lacks = occurrence.lacking.flatMap(({ group, resource, verbs, resourceNames }) =>
      verbs.flatMap((verb) =>
        (resourceNames?.length ? resourceNames : [""]).map((name) => ({
          ...atom("lack", [group, resource, verb, name]),
          lack: { group, resource, verbs: [verb] },
        })),
      ),
    );
    const isFault = FAULT_RULES.includes(detection.rule) || lacks.length === 0;
    return isFault ? [atom("fault", faultOf(detection, occurrence)), ...lacks] : lacks;
  });
}

function faultOf({ rule, group, resource, verbs, id }: Detection, { remedy }: Occurrence): unknown[] {
  if (rule === "missing-service-account") return [id];
  if (remedy?.type === "respell") return [rule, group, resource, remedy.from];
  return [rule, group, resource, rule === "unknown-verb" ? verbs : remedy?.type === "rebind" && remedy.wrong];
}

/** Whether two rules can describe one unmet need, as when a missing rule is added with a typo. */
export function areKindred(a: RuleId, b: RuleId): boolean {
  const family = (rule: RuleId) => (rule === "scope" ? "missing-permission" : rule);
  if (a === b) return true;
  if (a === "drift" || b === "drift") return false;
  return family(a) === family(b) || FAULT_RULES.includes(a) || FAULT_RULES.includes(b);
}
