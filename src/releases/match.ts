// Pairs the containers that run none of this repository's programs with those of other repositories.

import type { FindPrograms, Project } from "../frontends/front-end.js";
import { isProgramSource } from "../frontends/index.js";
import { cached } from "../model/collections.js";
import { InputError } from "../model/errors.js";
import type { Container, Crd, Install, RenderedWorkload } from "../model/install.js";
import { memoize } from "../model/memoize.js";
import { usesOf } from "../model/need.js";
import { code } from "../model/prose.js";
import { bindingsOf } from "../rbac/grants.js";
import type { OtherRepos } from "../repo/others.js";
import type { MatchRest } from "../workloads/index.js";
import type { Matched, Obstacle } from "../workloads/ledger.js";
import { type Match, matchContainers } from "../workloads/match.js";
import { factsOf, linesChoosing } from "./chart-facts.js";
import { type ImageReference, parseImage } from "./images.js";
import { guessedLeads, namedLeads } from "./leads.js";
import { entryFor, locate, type Release, type ReleaseLookup } from "./locate.js";
import { programsOf } from "./programs.js";

type MatchResult = { match: Match; find: FindPrograms } | Obstacle;

export function matchInReleases(project: Project, crds: readonly Crd[], others: OtherRepos): MatchRest {
  const { repo, config, installs } = project;
  const facts = memoize((install: Install) => factsOf(repo, install));
  const located = new Map<string, Promise<ReleaseLookup>>();

  async function outcomeOf(container: Container, rendered: RenderedWorkload, mayGuess: boolean): Promise<MatchResult> {
    const { install } = rendered;
    const usual = usualImageOf(container, rendered);
    const image = { ...usual, tag: usual.tag ?? facts(install).appVersion };
    const named = namedLeads(image, config, others);
    // With one workload in the whole repository, nothing else can be meant.
    const isOnly = installs.length === 1 && install.variants[0]?.workloads.flatMap((it) => it.containers).length === 1;
    const leads = [
      ...named.map((lead) => ({ ...lead, isDirect: lead.isDirect || (isOnly && named.length === 1) })),
      ...(mayGuess && others.host ? guessedLeads(image, facts(install), others.host) : []),
    ];
    const release = await cached(located, JSON.stringify([image, leads]), () => locate(image, leads));
    if (!("snapshot" in release)) return release;

    others.opened.add(release.snapshot);
    const outcome = await matchIn(release, image, container, rendered);
    if (!("match" in outcome)) return outcome;
    const chosenAt = image.tag ? linesChoosing(repo, rendered, image.tag) : [];
    return { ...outcome, match: { ...outcome.match, release: { repository: release.snapshot.repository, chosenAt } } };
  }

  async function matchIn(
    release: Release,
    image: ImageReference,
    container: Container,
    rendered: RenderedWorkload,
  ): Promise<MatchResult> {
    const { name, ref } = release.snapshot.repository;
    const where = `${code(name)} at ${code(ref)}`;
    try {
      const find = await programsOf(release, project, crds);
      const subject = { container, rendered, candidates: find(container, rendered) };
      const matching = matchContainers([subject], [])(subject);
      // If the repository is only a guess, the match of the program must not be one too.
      if ("match" in matching && !(release.lead.isGuess && matching.match.matchedBy === "guess"))
        return { ...matching, find };
      const folder = ("candidates" in matching && matching.candidates[0]) || "DIR";
      const setting = entryFor(release.lead.name, image, `, package: ${folder}`);
      return {
        why: `no program of ${where} was matched to it, so its needs are not known. Add ${setting} to the config`,
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { why: `${where} could not be read: ${code(error.message)}` };
    }
  }

  return async (all) => {
    const ownInstalls = new Set(all.filter(runsOwnCode).map(({ install }) => install));
    const result: Matched[] = [];
    for (const matched of all) {
      const { install, variant, workload } = matched;
      // Beside the repository's own program, the other images are third parties', which nobody asked to check.
      const mayGuess = !ownInstalls.has(install) && bindingsOf(variant, workload.account).length > 0;
      const next: Required<Matched> = { ...matched, matches: [...matched.matches], unmatched: [], released: [] };
      for (const unmatched of matched.unmatched) {
        const outcome = install.repository ? {} : await outcomeOf(unmatched.container, matched, mayGuess);
        if ("match" in outcome) {
          next.matches.push(outcome.match);
          next.released.push(outcome.find);
        } else next.unmatched.push({ ...unmatched, ...outcome });
      }
      result.push(next);
    }
    return result;
  };
}

const runsOwnCode = ({ matches }: Matched) =>
  matches.some((match) => usesOf(match).some(({ evidence: [at] }) => at && isProgramSource(at.path)));

/** Values that move an image to another registry, or probe its tag, do not choose another release. */
function usualImageOf(container: Container, { install, variant }: RenderedWorkload): ImageReference {
  const own = parseImage(container.image);
  const [usual] = install.variants;
  const alike = (variant === usual ? [] : (usual?.workloads ?? []))
    .flatMap(({ containers }) => containers)
    .map(({ image }) => parseImage(image))
    .filter(({ name }) => name === own.name);
  return alike.find(({ tag }) => tag === own.tag) ?? alike[0] ?? own;
}
