// Which of the candidates a container runs, and on what evidence.

import type { Candidate } from "../frontends/front-end.js";
import { programNeeds } from "../frontends/front-end.js";
import { unique } from "../model/collections.js";
import type { Evidence } from "../model/coverage.js";
import { EVIDENCE } from "../model/coverage.js";
import { messageOf } from "../model/errors.js";
import type { RenderedWorkload } from "../model/install.js";
import { inDefaultVariant } from "../model/install.js";
import type { NeedContext, ProgramNeeds } from "../model/need.js";
import { usesOf } from "../model/need.js";
import { code, codeList } from "../model/prose.js";
import { grantsOf } from "../rbac/grants.js";
import { resourcesAllow } from "../rbac/match.js";

export interface Match extends ProgramNeeds {
  matchedBy: Evidence;
}

/** `candidates` are those that the evidence leaves, when it does not settle on one. */
export type Matching = { match: Match } | { candidates: string[] };

/** Reading a program is costly. */
const MAX_TO_READ = 4;
const CLEAR_LEAD = 0.2;
const MOSTLY = 0.8;

export function matchContainer(candidates: Candidate[], rendered: RenderedWorkload): Matching {
  const { left, evidence } = narrow(candidates);
  const unsettled = { candidates: left.map(({ name }) => name) };
  if (!evidence || left.length > MAX_TO_READ) return unsettled;
  const programs = left.map(readOrAdmit);
  const [only] = programs;
  if (only && programs.length === 1 && evidence !== "guess") return { match: { ...only, matchedBy: evidence } };

  const common = programs.length > 1 ? commonTo(programs) : undefined;
  if (common) return { match: { ...common, matchedBy: evidence } };
  const guessed = writtenFor(programs, inDefaultVariant(rendered) ?? rendered);
  return guessed ? { match: { ...guessed, matchedBy: "guess" } } : unsettled;
}

/** Firmer evidence has its say first, and the rest only chooses among what that leaves. */
function narrow(candidates: Candidate[]): { left: Candidate[]; evidence?: Evidence } {
  let left = candidates;
  let decided: Evidence | undefined;
  for (const evidence of EVIDENCE) {
    if (decided && (left.length === 1 || evidence === "guess")) break;
    const supported = left.filter((candidate) => candidate.has(evidence));
    if (supported.length === 0 || (decided && supported.length === left.length)) continue;
    [left, decided] = [supported, evidence];
  }
  if (!decided) return { left: [] };
  const ranks = left.map((candidate) => (left.length > 1 && candidate.rank?.()) || 0);
  return { left: left.filter((_, index) => ranks[index] === Math.min(...ranks)), evidence: decided };
}

/** A fault in reading one program costs no other. */
export function readOrAdmit({ name, read }: Candidate): ProgramNeeds {
  try {
    return read();
  } catch (error) {
    const why = `Rolecall failed to read this program: ${code(messageOf(error))}`;
    return programNeeds(name, { unread: [{ what: name, why, cause: "limit", key: name }] });
  }
}

/** The program that the account's rules were written for: they name most of its resources, and it uses the most of theirs. */
function writtenFor(programs: ProgramNeeds[], { variant, workload }: RenderedWorkload): ProgramNeeds | undefined {
  const rules = grantsOf(variant, workload.account).map(({ rule }) => rule);
  const granted = rules.flatMap(({ resources }) => resources);
  const fits = programs.map((program) => {
    const open = program.needs.filter(({ gate }) => !gate || gate.state === "on");
    const used = unique(open.map(({ resource }) => resource));
    const mentioned = used.filter((resource) => resourcesAllow(granted, resource)).length;
    const overlap = mentioned / Math.max(unique([...used, ...granted]).length, 1);
    return { program, overlap, isMostlyGranted: mentioned > 0 && mentioned >= used.length / 2 };
  });
  const [best, next] = fits.toSorted((a, b) => b.overlap - a.overlap);
  const leads = best && (!next || next.overlap < best.overlap * (1 - CLEAR_LEAD));
  return leads && best.isMostlyGranted ? best.program : undefined;
}

/** Editions of one program share most of their code, and what they share is asked whichever of them runs. */
function commonTo(programs: ProgramNeeds[]): ProgramNeeds | undefined {
  const keyOf = ({ evidence }: NeedContext) => JSON.stringify(evidence);
  const keys = programs.map((each) => new Set(usesOf(each).map(keyOf)));
  const shared = <T extends NeedContext>(uses: T[]) => uses.filter((use) => keys.every((each) => each.has(keyOf(use))));
  const [largest] = programs.toSorted((a, b) => b.needs.length - a.needs.length);
  const needs = shared(largest?.needs ?? []);
  if (!largest || needs.length === 0 || needs.length < MOSTLY * largest.needs.length) return undefined;
  const names = programs.map(({ program }) => program);
  const why = "these fit the same container, so only what they all ask for was checked";
  return {
    ...largest,
    needs,
    createdRules: shared(largest.createdRules),
    podAccounts: shared(largest.podAccounts),
    unread: [
      ...largest.unread,
      ...(needs.length < largest.needs.length ? [{ what: codeList(names), why, cause: "limit" as const }] : []),
    ],
  };
}
