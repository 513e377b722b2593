// Which program each container runs. Firm evidence decides alone. Weak evidence counts only if the account's roles
// fit the program, and no other container has a firmer claim to it.

import type { Candidate } from "../frontends/front-end.js";
import { programNeeds } from "../frontends/front-end.js";
import { groupBy, uniqueBy } from "../model/collections.js";
import type { Evidence } from "../model/coverage.js";
import { EVIDENCE } from "../model/coverage.js";
import { messageOf } from "../model/errors.js";
import type { Container, RenderedWorkload } from "../model/install.js";
import { inDefaultVariant } from "../model/install.js";
import type { NeedContext, ProgramNeeds } from "../model/need.js";
import { usesOf } from "../model/need.js";
import { code, codeList } from "../model/prose.js";
import { type Claim, competeInInstall, isOthersImage, keyOf } from "./claims.js";
import { fitOf } from "./role-fit.js";

/** A container, with the programs that it may run. */
export interface MatchSubject {
  container: Container;
  rendered: RenderedWorkload;
  candidates: Candidate[];
}

export interface Match extends ProgramNeeds {
  matchedBy: Evidence;
}

/** `candidates` are those that the evidence leaves, when it proves none of them. */
export type Matching = { match: Match } | { candidates: string[] };

interface WeakClaim extends Claim {
  subject: MatchSubject;
  match: Match;
  fit: number;
}

const NAMES: Evidence[] = ["command", "image", "container name", "part of the image's name"];
/** Reading a program is costly. */
const MAX_TO_READ = 4;
const CLEAR_LEAD = 0.2;
const MOSTLY = 0.8;

/** What firm evidence says of the containers that run a program of the project's own. */
export function firmClaimsOf(subjects: readonly MatchSubject[]): Claim[] {
  const claims = subjects.flatMap(({ container, rendered, candidates }) => {
    const firm = firmAmong(candidates);
    return firm && !firm.candidate.isStock ? { container, rendered, program: firm.candidate.name } : [];
  });
  return uniqueBy(claims, (claim) => `${claim.rendered.install.path} ${claim.container.name} ${keyOf(claim)}`);
}

/** Returns how to look up each subject's result. `firm` may hold the claims of other containers too. */
export function matchContainers(
  subjects: readonly MatchSubject[],
  firm: readonly Claim[],
): (subject: MatchSubject) => Matching {
  const open = subjects.filter(({ candidates }) => !firmAmong(candidates));
  const shortlists = new Map(open.map((subject) => [subject, shortlistOf(subject, firm)]));
  const weak = [...shortlists].flatMap(([subject, shortlist]) => weakClaimOf(subject, shortlist) ?? []);

  const alike = groupBy(weak, keyOf).map((claims) => ({ claims, best: claims.toSorted(firmerFirst)[0] ?? claims[0] }));
  const fitting = alike.filter(({ best }) => best.fit > 0 || firm.some((claim) => keyOf(claim) === keyOf(best)));
  const proven = fitting.flatMap(({ claims, best }) => {
    const rivals = fitting
      .filter((other) => firmerFirst(other.best, best) < 0)
      .flatMap((other) => uniqueBy(other.claims, ({ rendered }) => rendered.install));
    return claims.filter((claim) => !rivals.some((rival) => competeInInstall(claim, rival)));
  });
  const matches = new Map(proven.map(({ subject, match }) => [subject, match]));

  return (subject) => {
    const found = firmAmong(subject.candidates);
    const match = found ? { ...readOrAdmit(found.candidate), matchedBy: found.evidence } : matches.get(subject);
    return match ? { match } : { candidates: shortlists.get(subject)?.left.map(({ name }) => name) ?? [] };
  };
}

const firmerFirst = (a: WeakClaim, b: WeakClaim) =>
  b.fit - a.fit || EVIDENCE.indexOf(a.match.matchedBy) - EVIDENCE.indexOf(b.match.matchedBy);

/** The one candidate that the container names. Where it names several, only another name may choose among them. */
function firmAmong(candidates: Candidate[]): { candidate: Candidate; evidence: Evidence } | undefined {
  const { left, evidence } = narrow(namedAmong(candidates), NAMES);
  // In the image's own repository, its source comes first.
  const [candidate, ...others] = left.length > 1 ? left.filter(({ isStock }) => !isStock) : left;
  return candidate && evidence && others.length === 0 ? { candidate, evidence } : undefined;
}

const namedAmong = (candidates: Candidate[]) => candidates.filter(({ isNamed }) => isNamed?.());

interface Shortlist {
  left: Candidate[];
  evidence?: Evidence;
}

function shortlistOf({ container, rendered, candidates }: MatchSubject, firm: readonly Claim[]): Shortlist {
  const named = namedAmong(candidates);
  const { left, evidence } = narrow(named.length > 0 ? named : candidates);
  const isTaken = ({ name: program, has }: Candidate) => {
    const claim = { container, rendered, program };
    // Another install may run the same command from a vendor's build of the image.
    const mayBeRebuilt = has("build output") || has("command");
    return firm.some((other) => competeInInstall(claim, other)) || (!mayBeRebuilt && isOthersImage(claim, firm));
  };
  const free = named.length > 0 ? left : left.filter((candidate) => !isTaken(candidate));
  const ranks = free.map((candidate) => (free.length > 1 && candidate.rank?.()) || 0);
  return { left: free.filter((_, index) => ranks[index] === Math.min(...ranks)), evidence };
}

/** Firmer evidence has its say first. Of the rest, `choosing` only chooses among what that leaves. */
function narrow(candidates: Candidate[], choosing: readonly Evidence[] = EVIDENCE): Shortlist {
  let left = candidates;
  let decided: Evidence | undefined;
  for (const evidence of EVIDENCE) {
    if (decided && (left.length === 1 || evidence === "guess")) break;
    if (decided && !choosing.includes(evidence)) continue;
    const supported = left.filter((candidate) => candidate.has(evidence));
    if (supported.length === 0 || (decided && supported.length === left.length)) continue;
    [left, decided] = [supported, evidence];
  }
  return decided ? { left, evidence: decided } : { left: [] };
}

/** A fault in reading one program costs no other. */
export function readOrAdmit({ name, read }: Candidate): ProgramNeeds {
  try {
    return read();
  } catch (error) {
    const why = `Rolecall failed to read this program: ${code(messageOf(error))}`;
    return programNeeds(name, { unread: [{ what: name, why, cause: "fault", key: name }] });
  }
}

/** Of several programs: what they all ask for, or else the one that the roles clearly fit best. */
function weakClaimOf(subject: MatchSubject, { left, evidence }: Shortlist): WeakClaim | undefined {
  if (!evidence || left.length > MAX_TO_READ) return undefined;
  const { container, rendered } = subject;
  const usual = inDefaultVariant(rendered) ?? rendered;
  const claimOf = ({ name, isProjectsImage = false }: Candidate, program: ProgramNeeds): WeakClaim => ({
    ...{ subject, container, rendered, program: name },
    match: { ...program, matchedBy: evidence },
    fit: fitOf(program, usual, isProjectsImage) || fitOf(program, rendered, isProjectsImage),
  });
  const claims = left.map((candidate) => claimOf(candidate, readOrAdmit(candidate)));
  const common = left.length > 1 ? commonTo(claims.map(({ match }) => match)) : undefined;
  if (common && left[0]) return claimOf(left[0], common);
  const [best, next] = claims.toSorted(firmerFirst);
  return best && (!next || next.fit < best.fit * (1 - CLEAR_LEAD)) ? best : undefined;
}

/** Editions of one program share most of their code, and what they share is asked whichever of them runs. */
function commonTo(programs: ProgramNeeds[]): ProgramNeeds | undefined {
  const placeOf = ({ evidence }: NeedContext) => JSON.stringify(evidence);
  const keys = programs.map((each) => new Set(usesOf(each).map(placeOf)));
  const shared = <T extends NeedContext>(uses: T[]) =>
    uses.filter((use) => keys.every((each) => each.has(placeOf(use))));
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
