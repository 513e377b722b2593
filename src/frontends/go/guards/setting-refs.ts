import { SETTING_STEPS, type SettingRef, toBoolean } from "../../../analysis/conditions/setting-ref.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import type { Scalar } from "../../../analysis/syntax/ir.js";
import { unique } from "../../../model/collections.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import { zeroOf } from "../language/flow/flow.js";
import type { GoValue } from "../language/flow/value.js";
import { SettingSources } from "./sources.js";

const MAX_NESTING = 6;
/** Methods of sets and the like. What they make of a setting depends on it, in a way that is not worked out. */
const MEMBERSHIP = /^(Has|Contains|Len|Is[A-Z]\w*)$/;
const TIDYING = /^(Trim|TrimSpace|ReplaceAll)$/;
const text = (value: Scalar | undefined) => String(value ?? "");

const isCommandLine = (value: GoValue) => value.kind === "external" && value.path === "os" && value.name === "Args";
const countItems = (list: Scalar) => text(list).split(",").filter(Boolean).length;

/** A list is kept as comma-separated text. */
const split = (value: Scalar, separator: Scalar) => text(value).replaceAll(text(separator), ",");

const PURE: Record<string, (...args: Scalar[]) => Scalar> = {
  len: (value) => text(value).length,
  "strconv.ParseBool": (value) => toBoolean(value),
  "strconv.Atoi": (value) => Number(value),
  "strings.ToLower": (value) => text(value).toLowerCase(),
  "strings.ToUpper": (value) => text(value).toUpperCase(),
  "strings.TrimSpace": (value) => text(value).trim(),
  "path/filepath.Base": (value) => value,
  "path.Base": (value) => value,
  "strings.Trim": (value) => value,
  "strings.Split": split,
  "strings.SplitSeq": split,
  "strings.Fields": (value) => text(value).trim().replace(/\s+/g, ","),
  "strings.ReplaceAll": (value, from, to) => text(value).replaceAll(text(from), text(to)),
  "strings.Contains": (value, part) => text(value).includes(text(part)),
  "strings.HasPrefix": (value, part) => text(value).startsWith(text(part)),
  "strings.EqualFold": (a, b) => text(a).toLowerCase() === text(b).toLowerCase(),
  "slices.Contains": (list, item) => text(list).split(",").includes(text(item)),
};

/** Follows values back to settings, through the string functions that settings usually pass through. */
export class SettingRefs {
  private readonly sources: SettingSources;
  private nesting = 0;

  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
  ) {
    this.sources = new SettingSources(code, constants, (values) => {
      const reading = this.merged(values);
      return (settings) =>
        reading ? reading.read(settings) : values.every(({ kind }) => kind === "object") ? "" : undefined;
    });
  }

  /** The value itself, if no setting and no input can change it. */
  constant(value: GoValue): Scalar | undefined {
    if (value.kind === "constant") return value.value;
    if (value.kind === "external") return this.constants.strings([value])[0];
    if (value.kind !== "unset" || value.field.tag !== undefined) return undefined;
    const { shapes } = this.code.program.typing;
    return zeroOf(shapes.identify(shapes.underlying(value.field.type))?.name ?? "");
  }

  /** The strings that a function of constants may give, as `strings.ToLower(name)` over a list of names does. */
  folded(value: GoValue): string[] | undefined {
    if (value.kind !== "result") return undefined;
    const strings = this.code.flow.within(SETTING_STEPS, () => this.constants.strings([value]));
    return strings?.length && strings.every((each) => each !== undefined) ? strings : undefined;
  }

  of(value: GoValue): SettingRef | undefined {
    if (this.nesting > MAX_NESTING) return undefined;
    this.nesting++;
    try {
      return this.code.flow.within(SETTING_STEPS, () => this.follow(value));
    } finally {
      this.nesting--;
    }
  }

  private follow(value: GoValue): SettingRef | undefined {
    if (value.kind === "member" && value.index === 0 && isCommandLine(value.of)) {
      return { label: "the command", read: ({ binary }) => binary, isGiven: () => true };
    }
    if (value.kind === "member" && value.name === "[]") {
      const list = this.of(value.of);
      const { index } = value;
      if (!list?.isList || index === undefined) return list && { ...list, isList: false };
      const read = (settings: Settings) => list.read(settings)?.toString().split(",")[index];
      return { ...list, isList: false, read, qualifiers: [...(list.qualifiers ?? []), `item ${index}`] };
    }
    if (isCommandLine(value)) {
      return {
        label: "the subcommand",
        read: ({ words }) => words[0] ?? "",
        isGiven: ({ words }) => words.length > 0,
        choosesProgram: true,
      };
    }
    if (value.kind === "object") {
      const isList =
        (value.expr.kind === "call" && value.expr.args.length === 2) ||
        (value.type?.kind === "list" && this.code.libraryTypes(value.type.element)[0] === ".string");
      const items = isList ? this.merged(this.code.elements([value])) : undefined;
      return items?.label ? { ...items, isList: true } : undefined;
    }
    const direct = this.sources.of(value);
    const source = !direct && value.kind === "result" && value.index === 0 ? this.code.sourceOf(value) : undefined;
    return source ? this.computed(source) : direct;
  }

  /** One reading for a variable with several values: a setting that is given wins, and a constant is its default. */
  merged(values: GoValue[]): SettingRef | undefined {
    const readings = values.map((value) => this.of(value));
    const hasSetting = readings.some(Boolean);
    const constants = values
      .filter((value, index) => !readings[index] && !(hasSetting && isBlank(value)))
      .map((value) => this.constant(value));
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
    const standIn = settings.find(({ isFallback }) => isFallback);
    const read = (given: Settings) => {
      const chosen = settings.find((each) => each.isGiven(given));
      const value = (chosen ?? first).read(given);
      if (standIn && value === "") return standIn.read(given);
      return chosen || first.overwrites || value !== "" ? value : (fallback ?? value);
    };
    return {
      label: first.label,
      name: first.name,
      qualifiers: unique(settings.flatMap(({ label, qualifiers = [] }) => [label, ...qualifiers])).slice(1),
      isOpaque: settings.every(({ isOpaque }) => isOpaque),
      read,
      isList: first.isList,
      isTest: first.isTest,
      isLength: first.isLength,
      choosesProgram: settings.every(({ choosesProgram }) => choosesProgram),
      isInEveryPod: settings.every(({ isInEveryPod }) => isInEveryPod),
      isFallback: settings.every(({ isFallback }) => isFallback),
      isGiven: (given) => settings.some((each) => each.isGiven(given)),
    };
  }

  private computed(source: GoLibraryCall): SettingRef | undefined {
    const { code } = this;
    if (source.qualified ? !(source.qualified in PURE) : !MEMBERSHIP.test(source.name)) return undefined;
    const readings: SettingRef[] = [];
    for (const input of [...(source.qualified ? [] : code.receivers(source).slice(0, 1)), ...source.call.args]) {
      const reading = this.merged(code.values(input, source.context));
      if (!reading) return undefined;
      readings.push(reading);
    }
    const { label, name, qualifiers } = readings.find((each) => each.label) ?? {};
    if (source.qualified === "len" && code.argument(source, 0).some(isCommandLine)) return undefined;
    const compute = source.qualified === "len" && readings[0]?.isList ? countItems : PURE[source.qualified ?? ""];
    if (!label) return undefined;
    const read = (settings: Settings) => {
      const args = readings.map((each) => each.read(settings));
      return args.every((each) => each !== undefined) ? compute?.(...args) : undefined;
    };
    const part = /Contains|HasPrefix|EqualFold/.test(source.name)
      ? this.constants.known(code.argument(source, 1))[0]
      : undefined;
    return {
      label: part ? `${label} with ${codeSpan(part)} in it` : label,
      name,
      qualifiers,
      isOpaque: readings.some(({ isOpaque }) => isOpaque),
      isTest: part !== undefined,
      isLength: source.qualified === "len",
      isInEveryPod: source.qualified === "len" && readings[0]?.isInEveryPod,
      isFallback: TIDYING.test(source.name) && readings[0]?.isFallback,
      read,
      isList: /^strings\.(Split|Fields)/.test(source.qualified ?? ""),
      isGiven: (settings) => readings.some((each) => each.isGiven(settings)),
    };
  }
}

/** Beside a setting, an empty literal or a value from outside the program is only where the setting is kept. */
export const isBlank = ({ kind, expr }: GoValue) =>
  kind === "unknown" || (kind === "object" && expr.kind === "composite" && expr.entries.length === 0);
