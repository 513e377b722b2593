import { ALL_NAMESPACES, SOMEWHERE } from "../../../model/need.js";
import { type Code, isOmitted, present } from "../code/code.js";
import { SETTING_STEPS, type SettingRefs } from "../guards/setting-refs.js";
import type { Objects } from "../kinds/objects.js";
import type { Context } from "../language/flow/context.js";
import type { Value } from "../language/flow/value.js";
import type { Expr } from "../language/syntax/ir.js";
import { type Place, somewhere } from "../request.js";
import type { CacheScope } from "./cache-scope.js";

/** Which namespaces a live request goes to. It says `somewhere` unless all of a namespace's values agree. */
export class Places {
  /** Wherever the operator's custom resources can be. */
  readonly watched: Place = (evaluator) => this.cache.serving(evaluator);

  constructor(
    private readonly code: Code,
    private readonly objects: Objects,
    private readonly readings: SettingRefs,
    private readonly cache: CacheScope,
  ) {}

  /** For a list or a watch, `spans` is set: there the empty namespace means all of them. */
  ofNamespace(values: Value[], spans = false): Place {
    const given = values.filter(
      (value) => value.kind !== "unset" || values.length === 1 || value.field.tag !== undefined,
    );
    if (given.length > 0 && given.every((value) => this.isWatched(value))) return this.watched;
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

  ofObject(object: Expr | undefined, context: Context): Place {
    const { code } = this;
    return this.briefly(() => {
      const objects = present(code.values(object, context));
      const built = objects.every(({ kind }) => kind === "object") ? objects : [];
      const set = built
        .flatMap((each) => code.flow.mutations.of(each))
        .flatMap(({ use, context: where }) =>
          use.kind === "method" && use.name === "SetNamespace" ? code.values(use.call.args[0], where) : [],
        );
      const written = [...set, ...code.field(built, "ObjectMeta", "Namespace"), ...code.field(built, "Namespace")];
      const namespaces = written.filter((value) => !isOmitted(value) || this.isAnothersNamespace(value, built));
      if (namespaces.length > 0) return this.ofNamespace(namespaces);
      return objects.length > 0 && objects.every((value) => this.isCustomResource(value)) ? this.watched : somewhere;
    });
  }

  /** A namespace that takes long to trace would not come out as one thing. */
  briefly(find: () => Place): Place {
    return this.code.flow.within(SETTING_STEPS, find) ?? somewhere;
  }

  /** A `types.NamespacedName`. */
  ofKey(values: Value[]): Place {
    return this.ofNamespace(
      this.code.field(present(values), "Namespace").filter((value) => !isOmitted(value) || this.isWatched(value)),
    );
  }

  /** `widget := &Widget{}` has no namespace in its literal, and gets one when it is read. */
  private isAnothersNamespace(value: Value, objects: Value[]): boolean {
    return this.isWatched(value) && !objects.some(({ expr }) => expr === value.expr);
  }

  /** The namespace of a custom resource. That of a reconcile request may be empty, or of any watched kind. */
  private isWatched(value: Value): boolean {
    const source = this.code.sourceOf(value);
    if (source)
      return source.name === "GetNamespace" && this.code.receiverValues(source).some((each) => this.isOwner(each));
    return value.kind === "member" && value.name === "Namespace" && this.isOwner(value.of);
  }

  private isOwner(value: Value): boolean {
    if (value.kind === "member" && /^(NamespacedName|ObjectMeta)$/.test(value.name)) return this.isOwner(value.of);
    return this.isCustomResource(value);
  }

  private isCustomResource({ type }: Value): boolean {
    const target = this.objects.ofType(type);
    return target?.own === true && target.namespaced === true;
  }
}
