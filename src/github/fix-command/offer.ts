// A request is for the fixes that its author could read when they asked, and for no others.
import { createHash } from "node:crypto";
import * as z from "zod";
import { isLocal } from "../../model/location.js";
import type { Report } from "../../model/report.js";
import { isBot } from "../issues/event.js";
import { readMarker } from "../marker.js";
import { isOwn, type Repository } from "../repository.js";
import type { Comment } from "../sticky-comment.js";
import type { SlashCommand } from "./event.js";

/** Keeps the marker within the room that a comment leaves for it. */
const MAX_FIXES = 300;

const offerSchema = z.object({ commit: z.string(), fixes: z.array(z.string()).optional() });

/** What a summary comment offers, as its marker holds it. */
type OfferedFixes = z.infer<typeof offerSchema>;

const digestOf = (data: unknown): string =>
  createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 10);

/** Of its files and its changed lines, so that it stays the same when those move. */
export const digestOfPatch = (patch: string | undefined): string | undefined =>
  patch && digestOf(patch.match(/^[-+].*/gm));

/** One for each install that a verified fix mends. They do not depend on line numbers. */
export function fixesOf({ findings }: Report): string[] {
  return findings
    .filter(({ fix }) => fix?.verified && isLocal(fix))
    .flatMap(({ id, installs, affects }) =>
      installs.flatMap((install) => (affects.length > 0 ? affects : [id]).map((it) => digestOf([install, it]))),
    );
}

export function offerOf(commit: string, report: Report): OfferedFixes {
  const fixes = [...new Set(fixesOf(report))];
  return { commit, ...(fixes.length <= MAX_FIXES && { fixes }) };
}

export const isAfter = (time: string | undefined, { at }: SlashCommand): boolean =>
  Date.parse(time ?? "") > Date.parse(at ?? "");

/**
 * `moved`: no summary spoke of this commit when the request was made. `unoffered`: the report has a fix that none of
 * them had. Without any summary there is nothing to compare with.
 */
export function differenceFromOffer(
  repository: Repository,
  comments: Comment[],
  command: SlashCommand,
  { commit, report }: { commit: string; report: Report },
): "moved" | "unoffered" | undefined {
  // The app finds the Action's summaries here, under another login.
  const offers = comments
    .filter((comment) => isOwn(repository, comment) || isBot(comment.user))
    .flatMap(({ body, updated_at }) => {
      const offer = readMarker(body, "summary", offerSchema);
      return offer ? { ...offer, updated_at } : [];
    });
  if (offers.length === 0) return undefined;
  const seen = offers.filter((offer) => offer.commit === commit && !isAfter(offer.updated_at, command));
  if (seen.length === 0) return "moved";
  return fixesOf(report).every((fix) => seen.some(({ fixes }) => fixes?.includes(fix) ?? true))
    ? undefined
    : "unoffered";
}
