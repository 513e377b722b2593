import { closest, distance } from "fastest-levenshtein";
import type * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { code, codeList } from "../model/prose.js";
import { configJsonSchema } from "./schema.js";

export type SettingPath = readonly PropertyKey[];

interface Problem {
  setting: SettingPath;
  message: string;
}

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  object: "a mapping",
  record: "a mapping",
  string: "text",
  boolean: "true or false",
};

/** The schema's complaints, in the words of someone who edits YAML. */
export function problemsOf(error: z.ZodError): Problem[] {
  return error.issues.flatMap((issue): Problem[] => {
    const setting = issue.path;
    if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(setting, key));
    if (issue.code === "invalid_key") return [unknownKey(setting.slice(0, -1), String(setting.at(-1)))];
    return [{ setting, message: `${nameOf(setting)} ${complaint(issue)}` }];
  });
}

function complaint(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined && issue.code !== "custom") return "is missing.";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}${issue.expected === "object" ? keysOffered(issue.path) : ""}.`;
    case "invalid_value":
      if (issue.values.map(String).includes(shown(issue.input))) return "must be written without quotes.";
      return `cannot be ${code(shown(issue.input))}. ${advice(shown(issue.input), issue.values.map(String))}`;
    case "too_small":
      return "cannot be empty.";
    case "too_big":
      return `can be at most ${issue.maximum} characters long.`;
    default:
      return issue.code === "custom" ? issue.message : `is not valid: ${issue.message}.`;
  }
}

const keysOffered = (setting: SettingPath) =>
  setting.length > 0 ? `, whose keys are ${codeList(keysAt(setting))}` : "";

function unknownKey(parent: SettingPath, key: string): Problem {
  const place = parent.length > 0 ? ` in ${nameOf(parent)}` : "";
  return { setting: [...parent, key], message: `Unknown key ${code(key)}${place}. ${advice(key, keysAt(parent))}` };
}

export function advice(written: string, allowed: readonly string[]): string {
  if (allowed.length === 1) return `Expected ${allowed.map(code)}.`;
  const nearest = closest(written.toLowerCase(), allowed) ?? "";
  const isNear = distance(written.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, nearest.length / 3);
  const meant = isNear ? nearest : allowed.find((name) => written.length > 2 && name.startsWith(written));
  return meant ? `Did you mean ${code(meant)}?` : `Expected one of ${allowed.map(code).join(", ")}.`;
}

function keysAt(setting: SettingPath): string[] {
  type Schema = z.core.JSONSchema.JSONSchema;
  const asSchema = (value: unknown): Schema => (typeof value === "object" && value !== null ? { ...value } : {});
  const schema = setting.reduce(
    (parent: Schema, key) => asSchema(typeof key === "number" ? parent.items : parent.properties?.[String(key)]),
    configJsonSchema(),
  );
  return asSchema(schema.propertyNames).enum?.map(String) ?? Object.keys(schema.properties ?? {});
}

const nameOf = (setting: SettingPath) => (setting.length > 0 ? code(toDotPath(setting)) : "The config");

const shown = (value: unknown) => (typeof value === "object" && value !== null ? "a list or mapping" : String(value));
