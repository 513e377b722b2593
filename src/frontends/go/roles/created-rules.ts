import { ALWAYS, all, any, fixed, LEVEL } from "../../../analysis/conditions/condition.js";
import type { ConditionEvaluator } from "../../../analysis/conditions/evaluator.js";
import { memoize } from "../../../model/memoize.js";
import type { CreatedRule } from "../../../model/need.js";
import { SOMEWHERE } from "../../../model/need.js";
import type { BindingKind, RoleKind } from "../../../model/permission.js";
import { rbacInTemplate } from "../../../yaml/rbac-in-template.js";
import type { Copy } from "../../builds.js";
import { needContextOf } from "../../source/need-context.js";
import type { ApiCallSite, RequestOrigin } from "../../source/request.js";
import type { Origins } from "../origins.js";
import type { Pass } from "../pass.js";
import { type Asset, findAssets } from "./asset-files.js";
import { roleReferences, ruleConfigurations, ruleLiterals } from "./literals.js";
import { RBAC_GROUP, type RoleWriteSite, writesOf } from "./write-site.js";

/** What a program hands out: the rules and role references that it can reach, provided that it writes such objects. */
export class GoCreatedRules {
  private readonly handouts: RoleWriteSite[];

  constructor(
    pass: Pass,
    private readonly callSites: ApiCallSite[],
    private readonly origins: Origins,
    copies: Copy[],
  ) {
    const mayWriteRbac = callSites.some(
      ({ writes, resolved, requests }) =>
        writes && (!resolved || requests.some(({ target }) => target.group === RBAC_GROUP)),
    );
    this.handouts = mayWriteRbac ? findHandouts(pass, copies) : [];
  }

  under(evaluator: ConditionEvaluator): CreatedRule[] {
    return this.handouts.flatMap((handout) => this.judged(handout, evaluator) ?? []);
  }

  private judged(handout: RoleWriteSite, evaluator: ConditionEvaluator): CreatedRule | undefined {
    const { what, names, into, origin, asset, place } = handout;
    const kinds = into.filter((kind) => evaluator.reachability(this.writes(kind, handout)).level > LEVEL.never);
    const reachability = evaluator.reachability(this.conditionOf(handout));
    if (kinds.length === 0 || reachability.level === LEVEL.never) return undefined;
    const found = needContextOf(origin, reachability, evaluator);
    const circumstances = {
      ...found,
      scope: place?.(evaluator) ?? SOMEWHERE,
      evidence: asset ? [asset, ...found.evidence] : found.evidence,
    };
    if (what.type === "binding") return { ...what, ...circumstances, bindingKinds: kinds as BindingKind[] };
    const rule = names ? { ...what.rule, resourceNames: names(evaluator.settings) } : what.rule;
    return { ...what, rule, ...circumstances, roleKinds: kinds as RoleKind[] };
  }

  private readonly conditionOf = memoize((handout: RoleWriteSite) => {
    const { origin, condition = ALWAYS, into } = handout;
    return all([this.origins.of(origin), condition, any(into.map((kind) => this.writes(kind, handout)))]);
  });

  /** Manifests are applied as unstructured objects, so any write of an unknown kind may be theirs. */
  private writes(kind: string, { asset }: RoleWriteSite) {
    return this.writing(kind)[asset ? "possible" : "known"];
  }

  private readonly writing = memoize((kind: string) => {
    const known = writesOf(
      this.callSites.flatMap(({ requests }) => requests),
      RBAC_GROUP,
      kind,
    ).map(this.origins.ofRequest);
    const unknown = this.callSites
      .filter(({ writes, resolved }) => writes && !resolved)
      .map(({ site }) => this.origins.ofSite(site));
    return { known: any(known), possible: any([...known, ...unknown]) };
  });
}

function findHandouts(pass: Pass, copies: Copy[]): RoleWriteSite[] {
  const { program, anywhere } = pass.code;
  const inAssets = findAssets(program, copies).flatMap((asset) =>
    assetHandouts(asset, { site: asset.site, callers: [], context: anywhere }),
  );
  return [...ruleLiterals(pass), ...ruleConfigurations(pass), ...roleReferences(pass), ...inAssets];
}

const IN_BRANCH = fixed(LEVEL.unknown, "the template's condition holds");

function assetHandouts(asset: Asset, origin: RequestOrigin): RoleWriteSite[] {
  // Names that are filled in may be the very ones that the operator holds.
  return rbacInTemplate(asset.text)
    .filter(({ hasUnknownNames }) => !hasUnknownNames)
    .map(({ what, into, line, inBranch }) => ({
      what,
      into,
      origin,
      asset: { path: asset.path, line: asset.firstLine - 1 + line },
      condition: inBranch ? IN_BRANCH : undefined,
    }));
}
