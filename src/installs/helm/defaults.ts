import { isDeepStrictEqual } from "node:util";
import type { Values, Variant } from "../../model/install.js";
import type { RenderFailure } from "../failure.js";
import { type Chart, templatesOf, textIn } from "./chart.js";
import type { RenderRequest } from "./command.js";
import type { OpenChart } from "./open.js";
import { isFailure } from "./renderer.js";
import { argumentsOf, reads } from "./template/term.js";
import { identityOf, pathOf } from "./values.js";
import { type ChartModel, capabilitiesIn } from "./variants/chart-model.js";
import { ANY_TEXT } from "./variants/plausible.js";
import { meetPreconditions } from "./variants/preconditions.js";

const MAX_ATTEMPTS = 12;

/**
 * A chart may insist on some values, or on an API that the cluster must serve. One that reads a section which its
 * values lack is at fault, but can still be checked.
 */
export async function renderNearestToDefaults(
  opened: OpenChart,
  model: ChartModel,
  given: Values,
): Promise<{ reference: Variant; fault?: RenderFailure }> {
  let request: RenderRequest = { values: given };
  let fault: RenderFailure | undefined;
  for (let attempt = 1; ; attempt++) {
    const result = await opened.renderer.renderPlain(request);
    if (!isFailure(result)) return { reference: result, fault };
    const lacking = lackingIn(opened.chart, result.error, request.values);
    if (lacking && !opened.missingValues.includes(lacking.split(".")[0] ?? "")) fault ??= opened.explain(result);
    const next = lacking
      ? { ...request, values: { ...request.values, [lacking]: null } }
      : giveIn(model, request, result.error);
    if (!next || result.limit || attempt === MAX_ATTEMPTS) throw fault ?? opened.explain(result);
    request = { ...next, values: withKnownEntries(opened.chart, model, next.values) };
  }
}

/** A made-up word in a list of choices switches everything off, so the chart's own example or one of its choices replaces it. */
function withKnownEntries(chart: Chart, { uses }: ChartModel, values: Values): Values {
  const known = (key: string) => {
    const path = pathOf(key);
    const examples = textIn(chart, "values.yaml").matchAll(/#.*?(\w+): *\[ *["']?([\w./-]+)/g);
    const example = [...examples].find(([, name]) => name === path.at(-1))?.[2];
    const compared = uses
      .flatMap(({ term }) => ["eq", "has"].map((name) => argumentsOf(name, term)))
      .filter((args) => args.some((arg) => reads(arg, { type: "value", path })))
      .flat();
    const [choice] = compared.flatMap((arg) =>
      arg.type === "literal" && typeof arg.value === "string" ? arg.value : [],
    );
    return example ?? (choice || ANY_TEXT);
  };
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, isDeepStrictEqual(value, [ANY_TEXT]) ? [known(key)] : value]),
  );
}

/** The value that a template read below a section that is not there. */
function lackingIn(chart: Chart, error: string, given: Values): string | undefined {
  const dotted = /at <\$?\.Values\.([\w.]+)>:?\s+nil pointer/.exec(error)?.[1];
  // A name with a dash is read as `(index .Values "a-b").c.d`, and helm tells only its two ends.
  const [, name, field] = /at <"([\w-]+)">:?\s+nil pointer evaluating interface \{\}\.(\w+)/.exec(error) ?? [];
  if (!name) return dotted;
  const chain = new RegExp(`index \\$?\\.Values "${name}" *\\)((?:\\.\\w+)*\\.${field}(?:\\.\\w+)*)\\b`, "g");
  return templatesOf(chart)
    .flatMap((path) => Array.from(textIn(chart, path).matchAll(chain), ([, rest]) => name + rest))
    .find((key) => !(key in given));
}

function giveIn(model: ChartModel, request: RenderRequest, error: string): RenderRequest | undefined {
  const supplying = (values: Values | undefined) =>
    values && identityOf(values) !== identityOf(request.values) ? { ...request, values } : undefined;
  const apiVersions = capabilitiesIn(model.preconditions.flatMap(({ guards }) => guards));
  return (
    supplying(meetPreconditions(model, request.values)) ??
    (apiVersions.length > 0 && !request.apiVersions ? { ...request, apiVersions } : undefined) ??
    supplying(meetPreconditions(model, request.values, error))
  );
}
