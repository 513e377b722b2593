import { Cursor, type Recogniser, type Sighting } from "./cursor.js";
import { cutDenial, cutInformer } from "./messages/cut-denial.js";
import { denial, serverLog } from "./messages/denial.js";
import { escalations } from "./messages/escalation.js";
import { lookAlikes } from "./messages/look-alikes.js";
import { missingKinds } from "./messages/missing-kind.js";
import { otherDenials } from "./messages/other-denials.js";
import { ownerReferences } from "./messages/owner-reference.js";
import { unauthorized } from "./messages/unauthorized.js";

/** Where two phrases start alike, the longer comes first. */
const RECOGNISERS: Recogniser[] = [
  ...escalations,
  ...ownerReferences,
  ...otherDenials,
  ...lookAlikes,
  denial,
  serverLog,
  cutDenial,
  cutInformer,
  ...missingKinds,
  unauthorized,
];

export interface Mention {
  start: number;
  end: number;
  /** Empty when the phrase turned out to be no message. */
  sightings: Sighting[];
}

/** Every phrase that may belong to a message, in one pass over the text. */
export function* scan(text: string): Generator<Mention> {
  const phrases = new RegExp(RECOGNISERS.map(({ phrase }) => `(${phrase})`).join("|"), "gi");
  for (let match = phrases.exec(text); match; match = phrases.exec(text)) {
    const recogniser = RECOGNISERS[match.indexOf(match[0], 1) - 1];
    const cursor = new Cursor(text, match.index, phrases.lastIndex);
    const sightings = recogniser?.read(cursor) ?? [];
    if (sightings.length > 0) phrases.lastIndex = cursor.position;
    yield { start: match.index, end: cursor.position, sightings };
  }
}
