import { memoize } from "../../model/memoize.js";
import type { Delegation } from "../../model/need.js";
import type { BindingKind, RoleKind } from "../../model/permission.js";
import { circumstancesOf } from "../circumstances.js";
import type { Origins } from "../origins.js";
import type { Reader } from "../reader.js";
import { type Sighting, SOMEWHERE } from "../request.js";
import { ALWAYS, any, LEVEL, weaker } from "../settings/condition.js";
import type { Judge } from "../settings/gates.js";
import { type Copy, findAssets } from "./asset-files.js";
import { assetHandouts } from "./assets.js";
import { type Handout, RBAC_GROUP, writesOf } from "./handout.js";
import { roleReferences, ruleConfigurations, ruleLiterals } from "./literals.js";

/** What a program hands out: the rules and role references that it can reach, provided that it writes such objects. */
export class Delegations {
  private readonly handouts: Handout[];

  constructor(
    reader: Reader,
    private readonly sightings: Sighting[],
    private readonly origins: Origins,
    copies: Copy[],
  ) {
    const mayWriteRbac = sightings.some(
      ({ writes, resolved, requests }) =>
        writes && (!resolved || requests.some(({ target }) => target.group === RBAC_GROUP)),
    );
    this.handouts = mayWriteRbac ? findHandouts(reader, copies) : [];
  }

  under(judge: Judge): Delegation[] {
    return this.handouts.flatMap((handout) => this.judged(handout, judge) ?? []);
  }

  private judged(
    { what, names, into, origin, asset, condition = ALWAYS }: Handout,
    judge: Judge,
  ): Delegation | undefined {
    // Manifests are applied as unstructured objects, so any write of an unknown kind may be theirs.
    const written = into
      .map((kind) => ({ kind, verdict: judge.verdict(this.writing(kind)[asset ? "possible" : "known"]) }))
      .filter(({ verdict }) => verdict.level > LEVEL.never)
      .sort((a, b) => b.verdict.level - a.verdict.level);
    if (!written[0]) return undefined;
    const verdict = [judge.verdict(this.origins.of(origin)), judge.verdict(condition), written[0].verdict].reduce(
      weaker,
    );
    if (verdict.level === LEVEL.never) return undefined;
    const found = circumstancesOf(origin, verdict, judge);
    const circumstances = { ...found, reach: SOMEWHERE, evidence: asset ? [asset, ...found.evidence] : found.evidence };
    const kinds = written.map(({ kind }) => kind);
    if (what.type === "binding") return { ...what, ...circumstances, bindingKinds: kinds as BindingKind[] };
    const rule = names ? { ...what.rule, resourceNames: names(judge.settings) } : what.rule;
    return { ...what, rule, ...circumstances, roleKinds: kinds as RoleKind[] };
  }

  private readonly writing = memoize((kind: string) => {
    const known = writesOf(
      this.sightings.flatMap(({ requests }) => requests),
      RBAC_GROUP,
      kind,
    ).map(this.origins.ofRequest);
    const unknown = this.sightings
      .filter(({ writes, resolved }) => writes && !resolved)
      .map(({ site }) => this.origins.ofSite(site));
    return { known: any(known), possible: any([...known, ...unknown]) };
  });
}

function findHandouts(reader: Reader, copies: Copy[]): Handout[] {
  const { program, anywhere } = reader.code;
  const inAssets = findAssets(program, copies).flatMap((asset) =>
    assetHandouts(asset, { site: asset.site, callers: [], context: anywhere }),
  );
  return [...ruleLiterals(reader), ...ruleConfigurations(reader), ...roleReferences(reader), ...inAssets];
}
