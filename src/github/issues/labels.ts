import { defaultLabel, statusLabel } from "../../logs/labels.js";
import { DIAGNOSIS_KINDS, TRIAGE_STATUSES } from "../../model/diagnosis.js";
import { unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";
import { createOnce } from "../retries.js";
import type { History } from "./history.js";

export interface LabelChanges {
  add: string[];
  remove: string[];
}

interface Labels {
  wanted: readonly string[];
  present: readonly string[];
  /** Those that Rolecall's comment says it added. */
  recorded: readonly string[];
  /** Other automation acts under Rolecall's login too, as all workflows do under one. */
  sharedLogin: boolean;
}

const DEFAULT_LABELS = [...DIAGNOSIS_KINDS.map(defaultLabel), ...TRIAGE_STATUSES.flatMap((it) => statusLabel(it))];

const holds = (labels: readonly string[], label: string) =>
  labels.some((other) => other.toLowerCase() === label.toLowerCase());

/** Whoever else adds or removes a label has the last word on it. */
export function planLabels({ wanted, present, recorded, sharedLogin }: Labels, history: History): LabelChanges {
  const lastChange = (label: string) => history.labels.get(label.toLowerCase());
  const wasRejected = (label: string) => lastChange(label)?.added === false && !lastChange(label)?.byRolecall;
  const isOurs = (label: string) =>
    lastChange(label)?.added &&
    lastChange(label)?.byRolecall &&
    (!sharedLogin || holds([...recorded, ...DEFAULT_LABELS], label));
  return {
    add: wanted.filter((label) => !holds(present, label) && !wasRejected(label)),
    remove: present.filter((label) => !holds(wanted, label) && isOurs(label)),
  };
}

export async function changeLabels(repository: Repository, number: number, { add, remove }: LabelChanges) {
  const { issues } = repository.octokit.rest;
  const issue = { ...repository.name, issue_number: number };
  if (add.length > 0) {
    // Adding a label twice does no harm, so there is no need to look whether a failed attempt took effect.
    const addLabels = (noRetries: object) => issues.addLabels({ ...issue, labels: add, ...noRetries });
    await createOnce(repository, addLabels, async () => false);
  }
  for (const name of remove) await issues.removeLabel({ ...issue, name }).catch(unlessGone);
}
