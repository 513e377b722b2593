import type { Diagnosis } from "../model/diagnosis.js";
import type { Sighting } from "./cursor.js";
import { excerpt, redact } from "./redact.js";
import { requesterOf } from "./users.js";

export const MAX_DIAGNOSES = 200;
const MAX_LISTED = 20;

/** The fields that make two sightings different causes. */
const IDENTITY = ["kind", "verb", "group", "resource", "objectKind", "scope", "user"] as const;

/** Groups sightings into diagnoses, in the order of their first appearance. */
export class Tally {
  overflowed = false;
  private readonly byIdentity = new Map<string, Diagnosis>();

  /** Takes the sightings of one message, which counts once however many of its rules name a resource. */
  add(sightings: Sighting[]): void {
    const counted = new Set<Diagnosis>();
    for (const sighting of sightings) {
      const key = IDENTITY.map((field) => sighting[field] ?? "?").join(" ");
      const known = this.byIdentity.get(key);
      if (!known && this.byIdentity.size >= MAX_DIAGNOSES) {
        this.overflowed = true;
        continue;
      }
      const diagnosis = known ?? firstOf(sighting);
      this.byIdentity.set(key, diagnosis);
      absorb(diagnosis, sighting);
      counted.add(diagnosis);
    }
    for (const diagnosis of counted) diagnosis.count++;
  }

  /** A sighting that was cut short counts as a repeat of a fuller one that it agrees with. */
  diagnoses(): Diagnosis[] {
    const all = [...this.byIdentity.values()];
    const fullest = all.filter((diagnosis) => !all.some((other) => tellsMore(other, diagnosis)));
    for (const partial of all) {
      const fuller = fullest.find((other) => tellsMore(other, partial));
      if (!fuller) continue;
      fuller.count += partial.count;
      fuller.objectKind ??= partial.objectKind;
      absorb(fuller, partial);
    }
    return fullest.map(presentable);
  }
}

/** Its lists are filled by `absorb`, which keeps them short. */
function firstOf(sighting: Sighting): Diagnosis {
  const { verbs, names } = sighting;
  return { ...sighting, verbs: verbs && [], names: names && [], count: 0 };
}

function tellsMore(fuller: Diagnosis, partial: Diagnosis): boolean {
  // `Failed to watch *v1.Pod: unknown` names a kind where a whole message names its resource.
  const agrees = (field: (typeof IDENTITY)[number]) =>
    partial[field] === undefined ||
    partial[field] === fuller[field] ||
    (field === "objectKind" && !partial.resource && isPluralOf(fuller.resource, partial.objectKind));
  return fuller !== partial && IDENTITY.every(agrees);
}

const isPluralOf = (resource = "", kind = "") =>
  [`${kind}s`, `${kind}es`, kind.replace(/y$/, "ies")].some((plural) => plural.toLowerCase() === resource);

function absorb(diagnosis: Diagnosis, sighting: Sighting): void {
  // A request for no object in particular needs more than any list of names.
  diagnosis.names = diagnosis.names && sighting.names && union(diagnosis.names, sighting.names);
  diagnosis.madeBy ??= sighting.madeBy;
  diagnosis.message ??= sighting.message;
  if (sighting.verbs) diagnosis.verbs = union(diagnosis.verbs, sighting.verbs);
  if (sighting.namespaces) diagnosis.namespaces = union(diagnosis.namespaces, sighting.namespaces);
  if (sighting.missingRoles)
    diagnosis.missingRoles = union(diagnosis.missingRoles, sighting.missingRoles, ({ name }) => name);
}

function union<Item>(known: Item[] = [], more: Item[], key: (item: Item) => unknown = (item) => item): Item[] {
  const all = [...known];
  for (const item of more) {
    if (all.length < MAX_LISTED && !all.some((other) => key(other) === key(item))) all.push(item);
  }
  return all;
}

/** Drops the fields that are not known, and redacts the rest: any of them may hold whatever was pasted. */
function presentable({ message, count, ...fields }: Diagnosis): Diagnosis {
  const whole = {
    ...fields,
    requester: fields.user && requesterOf(fields.user),
    message: message && excerpt(message),
    count,
  };
  return JSON.parse(JSON.stringify(whole, (_, value) => (typeof value === "string" ? redact(value) : value)));
}
