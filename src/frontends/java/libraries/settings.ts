// Where settings enter a Java program: the environment, and MicroProfile's and Spring's properties.
import { derived } from "../../../analysis/conditions/setting-ref.js";
import { constant, isCall, type Value } from "../../../analysis/flow/value.js";
import type { LibraryModel, ValueModel } from "../../source/library.js";
import { receiverOf, variable, word } from "../../source/values.js";
import { INJECTED_TYPE } from "../language/lower.js";

/** The variable that overrides a property: `a.b-c` is `A_B_C`. */
export const variableFor = (property: string) => property.replace(/\W/g, "_").toUpperCase();

const injected: ValueModel["of"] = (value, flow) => {
  if (!isCall(value)) return undefined;
  const text = (name: string) => flow.only(flow.argument(value, undefined, name));
  const [, name = text("name"), fallback = text("defaultValue")] =
    /^\$\{([\w.-]+)(?::([^$]*))?\}$/.exec(text("value") ?? "") ?? [];
  const isSwitch = /boolean/i.test(text(INJECTED_TYPE) ?? "");
  const defaults = fallback === undefined ? [] : [constant(value, isSwitch ? fallback === "true" : fallback)];
  return variable(value, name && variableFor(name), defaults, isSwitch);
};

/** `Optional.orElse` on a setting gives it a default. */
const withDefault: ValueModel["of"] = (value, flow) => {
  const [fallback, other] = isCall(value) ? flow.argument(value, 0) : [];
  if (fallback?.kind !== "constant" || other) return undefined;
  return receiverOf(value).map(
    (it): Value =>
      it.kind === "setting" ? { ...it, reading: derived(it.reading, (given) => given ?? fallback.value) } : it,
  );
};

export const settings: LibraryModel = {
  values: [
    {
      path: /\.System\.getenv\(\)(\.get(OrDefault)?\(\))?$/,
      of: (value, flow) =>
        isCall(value) && value.call.args.length > 0
          ? variable(value, flow.only(flow.argument(value, 0)), flow.argument(value, 1))
          : undefined,
    },
    { path: /^(org\.(eclipse\.microprofile|springframework)\.[\w.]*|\*\.)(ConfigProperty|Value)\(\)$/, of: injected },
    {
      path: /^org\.eclipse\.microprofile\.config\..*\.get(Optional)?Value\(\)$/,
      of: (value, flow) => {
        if (!isCall(value)) return undefined;
        const name = flow.only(flow.argument(value, 0));
        const isSwitch = flow
          .argument(value, 1)
          .some((type) => type.kind === "external" && type.path.endsWith(".Boolean"));
        return variable(value, name && variableFor(name), [], isSwitch);
      },
    },
    { path: /^<setting>\.orElse\(\)$/, of: withDefault },
    {
      path: /^\?\.\d$/,
      of: (value) => {
        const fn = value.from?.expr.fn;
        return fn?.name === "main" && fn.role === "static" ? word(value, Number(value.path.at(-1))) : undefined;
      },
    },
  ],
};
