import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Context } from "../../../analysis/flow/context.js";
import type { Expr, Type } from "../../../analysis/syntax/ir.js";
import { ALL_NAMESPACES, SOMEWHERE } from "../../../model/need.js";
import { type ScopeResolver, somewhere } from "../../source/request.js";
import { type Code, isOmitted, present } from "../code/code.js";
import { declaresObjects } from "../guards/content.js";
import type { SettingRefs } from "../guards/setting-refs.js";
import { readsInto } from "../kinds/existence.js";
import type { Objects } from "../kinds/objects.js";
import type { GoValue } from "../language/flow/value.js";
import type { CacheScope } from "./cache-scope.js";

const MAX_CHAIN = 30;
const JOINS = /^(fmt\.Sprintf|strings\.Join)$/;
const REQUEST = /controller-runtime(\/pkg\/reconcile)?\.Request$/;

/** Which namespaces a live request goes to. It says `somewhere` unless all of a namespace's values agree. */
export class Places {
  /** Wherever the operator's custom resources can be. */
  readonly watched: ScopeResolver = (evaluator) => this.cache.serving(evaluator);

  constructor(
    private readonly code: Code,
    private readonly objects: Objects,
    private readonly readings: SettingRefs,
    private readonly cache: CacheScope,
  ) {}

  /** For a list or a watch, `spans` is set: there the empty namespace means all of them. */
  ofNamespace(values: GoValue[], spans = false): ScopeResolver {
    const given = values.filter(
      (value) => value.kind !== "unset" || values.length === 1 || value.field.tag !== undefined,
    );
    // A custom resource may name another namespace in place of its own.
    const isOverride = (value: GoValue) => value.kind === "unset" && this.isContent(value.owner);
    const usual = given.filter((value) => !isOverride(value));
    if (usual.length > 0 && usual.every((value) => this.isWatched(value))) return this.watched;
    if (given.length > 0 && given.every((value) => this.isNamedAfterObject(value))) return () => ALL_NAMESPACES;
    const reading = this.readings.merged(given);
    const constants = new Set(given.map((value) => this.readings.constant(value)));
    if (!reading || (!reading.label && constants.size > 1)) return somewhere;
    return ({ settings }) => {
      const read = reading.read(settings);
      if (read === "") return spans ? ALL_NAMESPACES : SOMEWHERE;
      const names = typeof read === "string" ? read.split(",") : [];
      return names.length > 0 && names.every((name) => /^[a-z0-9-]+$/.test(name))
        ? { in: "namespaces", names }
        : SOMEWHERE;
    };
  }

  ofObject(object: Expr | undefined, context: Context): ScopeResolver {
    return this.ofObjects(() => this.code.values(object, context));
  }

  ofObjects(values: () => GoValue[]): ScopeResolver {
    const { code } = this;
    return this.withBudget(() => {
      const all = values();
      const named = all.map((each) => this.namespacesBehind(each));
      if (named.length > 0 && named.every((each) => each.length > 0)) return this.ofNamespace(named.flat());
      const objects = present(all);
      const built = objects.every(({ kind }) => kind === "object") ? objects : [];
      const set = built
        .flatMap((each) => code.flow.mutations.of(each))
        .flatMap(({ use, context: where }) =>
          use.kind === "method" && use.name === "SetNamespace" ? code.values(use.call.args[0], where) : [],
        );
      const written = [...set, ...code.field(built, "ObjectMeta", "Namespace"), ...code.field(built, "Namespace")];
      const namespaces = written.filter((value) => !isOmitted(value) || this.isAnothersNamespace(value, built));
      if (namespaces.length > 0) return this.ofNamespace(namespaces);
      if (objects.length > 0 && objects.every((value) => this.isCustomResource(value))) return this.watched;
      if (built.length === 0) return somewhere;
      const keys = built.flatMap((each) => readsInto(code, each)).flatMap((read) => code.argument(read, 1));
      if (keys.length > 0) return this.ofKey(keys);
      return built.every((each) => this.isPlacedByOwner(each)) ? this.watched : somewhere;
    });
  }

  /** The namespace that an apply configuration is made with, or that an item was listed in. */
  private namespacesBehind(object: GoValue): GoValue[] {
    const { code } = this;
    if (object.kind === "member" && object.name === "[]" && object.of.kind === "member") {
      const lists = code.flow.uses
        .along(object.of.of)
        .flatMap((use) =>
          use.kind === "argument" && use.index === 1 ? (code.libraryCall(use.call, object.context) ?? []) : [],
        );
      const options = lists
        .filter(({ name }) => name === "List")
        .flatMap((list) => code.rest(list, 2))
        .flatMap((option) => code.sourceOf(option) ?? []);
      return options.filter(({ name }) => name === "InNamespace").flatMap((option) => code.argument(option, 0));
    }
    const source = code.sourceOf(object);
    const start = source && [source, ...code.chainBefore(source, MAX_CHAIN)].at(-1);
    return start?.qualified?.includes("/applyconfiguration") && !start.name.startsWith("Extract")
      ? code.argument(start, 1)
      : [];
  }

  /** Its namespace is set out of sight, by a call that is handed a custom resource or its namespace, or decodes for one. */
  private isPlacedByOwner(object: GoValue): boolean {
    const { code } = this;
    return code.flow.uses.along(object).some((use) => {
      if (use.kind !== "argument" || code.program.typing.functionOf(use.call.callee)) return false;
      const isDecoded =
        "name" in use.call.callee && code.program.typing.workspace.library.decodes(use.call.callee.name);
      if (isDecoded) return use.call.fn.params.some((parameter) => this.isCustomResource(parameter));
      const others = use.call.args.filter((_, index) => index !== use.index);
      const context = use.call.fn === object.expr.fn ? object.context : code.anywhere;
      return others.some((arg) => code.values(arg, context).some((each) => this.isWatched(each) || this.isOwner(each)));
    });
  }

  private isContent(type: Type): boolean {
    const { shapes, workspace } = this.code.program.typing;
    const declaration = shapes.identify(type)?.declaration;
    const home = declaration && workspace.packageOf(declaration.file);
    return home !== undefined && declaresObjects(home);
  }

  /** A namespace that takes long to trace would not come out as one thing. */
  withBudget(find: () => ScopeResolver): ScopeResolver {
    return this.code.flow.within(SETTING_STEPS, find) ?? somewhere;
  }

  /** A `types.NamespacedName`. */
  ofKey(values: GoValue[]): ScopeResolver {
    return this.ofNamespace(
      this.code.field(present(values), "Namespace").filter((value) => !isOmitted(value) || this.isWatched(value)),
    );
  }

  /** `widget := &Widget{}` has no namespace in its literal, and gets one when it is read. */
  private isAnothersNamespace(value: GoValue, objects: GoValue[]): boolean {
    return this.isWatched(value) && !objects.some(({ expr }) => expr === value.expr);
  }

  /** A name that is put together from a custom resource's, such as `"tenant-" + tenant.Name`, can be any namespace's. */
  private isNamedAfterObject(value: GoValue): boolean {
    const { code } = this;
    const { expr, context } = value;
    const source = code.sourceOf(value);
    const isJoined = expr.kind === "operation" ? expr.operator === "+" : JOINS.test(source?.qualified ?? "");
    const operands = expr.kind === "operation" ? expr.operands : (source?.call.args ?? []);
    const parts = isJoined ? operands.flatMap((operand) => code.values(operand, context)) : [];
    return [...parts, ...code.elements(parts.filter(({ kind }) => kind === "object"))].some(
      (part) => this.isNamedAfterObject(part) || this.isOwnersName(part),
    );
  }

  private isOwnersName(value: GoValue): boolean {
    const source = this.code.sourceOf(value);
    const isName = source ? source.name === "GetName" : value.kind === "member" && value.name === "Name";
    const owners = source ? this.code.receiverValues(source) : value.kind === "member" ? [value.of] : [];
    return isName && owners.some((owner) => this.isOwner(owner));
  }

  /** The namespace of a custom resource. */
  private isWatched(value: GoValue): boolean {
    const source = this.code.sourceOf(value);
    const callee = source?.name === "GetNamespace" ? source.call.callee : undefined;
    if (source)
      return (
        callee?.kind === "select" && this.code.values(callee.from, source.context).some((each) => this.isOwner(each))
      );
    return value.kind === "member" && value.name === "Namespace" && this.isOwner(value.of);
  }

  private isOwner(value: GoValue): boolean {
    if (value.kind === "member" && /^(NamespacedName|ObjectMeta)$/.test(value.name)) return this.isOwner(value.of);
    if (value.kind === "unset" && value.field.name === "ObjectMeta")
      return this.isCustomResource({ type: value.owner });
    return this.isCustomResource(value) || this.isRequestForCustomResource(value);
  }

  /** The request of a reconciler that reads a custom resource with it. */
  private isRequestForCustomResource({ kind, type, expr: { fn } }: GoValue): boolean {
    const { typing } = this.code.program;
    if (kind !== "unknown" || !this.code.libraryTypes(type).some((name) => REQUEST.test(name))) return false;
    const isRequest = (key: Expr | undefined) =>
      this.code
        .values(key)
        .some((each) => each.kind === "member" && each.name === "NamespacedName" && each.of.expr.fn === fn);
    return fn.calls.some(
      ({ args: [, key, object] }) => this.isCustomResource({ type: typing.typeOf(object) }) && isRequest(key),
    );
  }

  private isCustomResource({ type }: Pick<GoValue, "type">): boolean {
    const target = this.objects.ofType(type);
    return target?.own === true && target.namespaced === true;
  }
}
