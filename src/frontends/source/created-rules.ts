// The rules and role references that a program writes out, which it must hold to hand out.
import { all, any, type Condition, LEVEL } from "../../analysis/conditions/condition.js";
import type { ConditionEvaluator } from "../../analysis/conditions/evaluator.js";
import type { Sites } from "../../analysis/conditions/sites.js";
import type { CallGraph } from "../../analysis/flow/call-graph.js";
import { textOf, type Value } from "../../analysis/flow/value.js";
import type { Expr } from "../../analysis/syntax/ir.js";
import { type CreatedRule, SOMEWHERE } from "../../model/need.js";
import type { BindingKind, RoleContent, RoleKind } from "../../model/permission.js";
import type { SourceRequest } from "./call-sites.js";
import { needContextOf } from "./need-context.js";

const RBAC_GROUP = "rbac.authorization.k8s.io";
const INTO = { rule: ["Role", "ClusterRole"], binding: ["RoleBinding", "ClusterRoleBinding"] };

interface Handout {
  what: RoleContent;
  site: Expr;
  into: string[];
  condition: Condition;
}

export class CreatedRules {
  /** The writes of roles and bindings. */
  readonly writes: SourceRequest[];
  private readonly handouts: Handout[] = [];

  constructor(
    private readonly graph: CallGraph,
    sites: Sites,
    requests: SourceRequest[],
  ) {
    this.writes = requests.filter(({ target, writes }) => writes && target.group === RBAC_GROUP);
    const made =
      this.writes.length > 0 ? graph.functions.flatMap(({ literals, calls }) => [...literals, ...calls]) : [];
    for (const site of made.filter((each) => each.kind === "composite" || each.keywords?.size)) {
      const objects = graph.flow.values(site).filter(({ expr }) => expr === site);
      const [kind = ""] = this.words(graph.flow.field(objects, "kind")) ?? [];
      for (const { what, at } of this.contentsOf(objects)) {
        const kinds = INTO[what.type].includes(kind) ? [kind] : this.kindsNamedBy(objects, INTO[what.type]);
        const writes = this.writes.filter(({ target }) => kinds.includes(target.objectKind ?? ""));
        const into = kinds.filter((each) => writes.some(({ target }) => target.objectKind === each));
        const condition = all([sites.at(site), sites.along(at.trail), any(writes.map((write) => write.condition))]);
        if (into.length > 0) this.handouts.push({ what, site: at.expr, into, condition });
      }
    }
  }

  under(evaluator: ConditionEvaluator): CreatedRule[] {
    return this.handouts.flatMap(({ what, site, into, condition }): CreatedRule[] => {
      const reachability = evaluator.reachability(condition);
      if (reachability.level === LEVEL.never) return [];
      const origin = { site, callers: [], context: this.graph.flow.anywhere };
      const context = { ...needContextOf(origin, reachability, evaluator), scope: SOMEWHERE };
      return what.type === "rule"
        ? [{ ...what, ...context, roleKinds: into as RoleKind[] }]
        : [{ ...what, ...context, bindingKinds: into as BindingKind[] }];
    });
  }

  /** A model class such as `V1ClusterRole` tells the kind as well as a field does. */
  private kindsNamedBy(objects: Value[], kinds: string[]): string[] {
    const named = kinds.filter((kind) =>
      objects.some((it) => it.kind === "external" && new RegExp(`(V1|\\.)${kind}\\(\\)$`).test(it.path)),
    );
    return named.length > 0 ? named : kinds;
  }

  private contentsOf(objects: Value[]): { what: RoleContent; at: Value }[] {
    const { flow } = this.graph;
    const rules = flow.elements(flow.field(objects, "rules")).flatMap((at) => {
      const list = (...names: string[]) => this.words(flow.elements(flow.field([at], ...names)));
      const [apiGroups, resources, verbs] = [list("apiGroups", "api_groups"), list("resources"), list("verbs")];
      const resourceNames = list("resourceNames", "resource_names");
      if (!apiGroups?.length || !resources?.length || !verbs?.length || !resourceNames) return [];
      return {
        at,
        what: { type: "rule" as const, rule: { apiGroups, resources, verbs, resourceNames, nonResourceURLs: [] } },
      };
    });
    const references = flow.field(objects, "roleRef", "role_ref").flatMap((at) => {
      const [kind, name] = ["kind", "name"].map((field) => flow.only(flow.field([at], field)));
      return name && (kind === "Role" || kind === "ClusterRole")
        ? { at, what: { type: "binding" as const, roleRef: { kind: kind as RoleKind, name } } }
        : [];
    });
    return [...rules, ...references];
  }

  /** Undefined unless all are known. */
  private words(values: Value[]): string[] | undefined {
    const words = this.graph.flow.folded(values).map(textOf);
    return words.every((word) => word !== undefined) ? words : undefined;
  }
}
