import { zeroOf } from "../../go/flow/flow.js";
import type { Value } from "../../go/flow/value.js";
import type { Scalar } from "../../go/syntax/ir.js";
import type { Code, LibraryCall } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import type { Settings } from "./settings.js";
import { type Reading, Sources, toBoolean } from "./sources.js";

const MAX_DEPTH = 6;
const text = (value: Scalar | undefined) => String(value ?? "");

/** A list setting stays its comma-separated text, so splitting it changes nothing. */
const PURE: Record<string, (...args: Scalar[]) => Scalar> = {
  len: (value) => text(value).length,
  "strconv.ParseBool": (value) => toBoolean(value),
  "strconv.Atoi": (value) => Number(value),
  "strings.ToLower": (value) => text(value).toLowerCase(),
  "strings.ToUpper": (value) => text(value).toUpperCase(),
  "strings.TrimSpace": (value) => text(value).trim(),
  "strings.Trim": (value) => value,
  "strings.Split": (value) => value,
  "strings.SplitSeq": (value) => value,
  "strings.Fields": (value) => value,
  "strings.ReplaceAll": (value, from, to) => text(value).replaceAll(text(from), text(to)),
  "strings.Contains": (value, part) => text(value).includes(text(part)),
  "strings.HasPrefix": (value, part) => text(value).startsWith(text(part)),
  "strings.EqualFold": (a, b) => text(a).toLowerCase() === text(b).toLowerCase(),
  "slices.Contains": (list, item) => text(list).split(",").includes(text(item)),
};

/** Follows values back to settings, through the string functions that settings usually pass through. */
export class Readings {
  private readonly sources: Sources;

  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
  ) {
    this.sources = new Sources(code, constants, (values) => {
      const reading = this.merged(values, MAX_DEPTH - 2);
      return (settings) =>
        reading ? reading.read(settings) : values.every(({ kind }) => kind === "object") ? "" : undefined;
    });
  }

  /** The value itself, if no setting and no input can change it. */
  constant(value: Value): Scalar | undefined {
    if (value.kind === "constant") return value.value;
    if (value.kind === "external") return this.constants.strings([value])[0];
    if (value.kind !== "unset" || value.field.tag !== undefined) return undefined;
    const { shapes } = this.code.program.typing;
    return zeroOf(shapes.identify(shapes.underlying(value.field.type))?.name ?? "");
  }

  of(value: Value, depth = 0): Reading | undefined {
    if (depth > MAX_DEPTH) return undefined;
    if (value.kind === "member") return value.name === "[]" ? this.of(value.of, depth + 1) : undefined;
    if (value.kind === "external" && value.path === "os" && value.name === "Args") {
      return { label: "the subcommand", read: ({ words }) => words[0] ?? "", isGiven: ({ words }) => words.length > 0 };
    }
    const direct = this.sources.of(value);
    const source = !direct && value.kind === "result" && value.index === 0 ? this.code.sourceOf(value) : undefined;
    return source ? this.computed(source, depth + 1) : direct;
  }

  /** One reading for a variable with several values: a setting that is given wins, and a constant is its default. */
  merged(values: Value[], depth = 0): Reading | undefined {
    const readings = values.map((value) => this.of(value, depth));
    const constants = values.filter((_, index) => !readings[index]).map((value) => this.constant(value));
    if (constants.includes(undefined)) return undefined;
    const settings = readings
      .filter((each) => each !== undefined)
      .sort((a, b) => Number(b.overwrites ?? 0) - Number(a.overwrites ?? 0));
    const fallback = constants.find(Boolean) ?? constants[0];
    const [first] = settings;
    if (!first)
      return new Set(constants.filter(Boolean)).size > 1 || values.length === 0
        ? undefined
        : { label: "", read: () => fallback, isGiven: () => false };
    const read = (given: Settings) => {
      const chosen = settings.find((each) => each.isGiven(given));
      const value = (chosen ?? first).read(given);
      return chosen || first.overwrites || value !== "" ? value : (fallback ?? value);
    };
    return { label: first.label, read, isGiven: (given) => settings.some((each) => each.isGiven(given)) };
  }

  private computed(source: LibraryCall, depth: number): Reading | undefined {
    const { code } = this;
    const inputs = [
      ...(source.qualified ? [] : [code.receiverValues(source)]),
      ...source.call.args.map((_, index) => code.argument(source, index)),
    ];
    const readings: Reading[] = [];
    for (const values of inputs) {
      const reading = this.merged(values, depth);
      if (!reading) return undefined;
      readings.push(reading);
    }
    const label = readings.find((each) => each.label)?.label;
    const compute = PURE[source.qualified ?? ""];
    if (!label) return undefined;
    const read = (settings: Settings) => {
      const args = readings.map((each) => each.read(settings));
      return args.every((each) => each !== undefined) ? compute?.(...args) : undefined;
    };
    return { label, read, isGiven: (settings) => readings.some((each) => each.isGiven(settings)) };
  }
}
