// The `+kubebuilder:rbac` comments from which controller-gen writes a role.
import type { PolicyRule } from "../model/permission.js";

/** One word of a marker, with its offsets in the file. */
export interface MarkerWord {
  start: number;
  end: number;
  value: string;
}

export interface RbacMarker {
  start: number;
  end: number;
  /** Up to and with `rbac:`, as this file writes it. */
  prefix: string;
  rule: PolicyRule;
  /** Present when it goes into a Role. */
  namespace?: string;
  /** The words of each argument. */
  words: Map<string, MarkerWord[]>;
}

const MARKER = /^(\/\/ ?\+kubebuilder:rbac:)(.*)$/gm;
const ARGUMENT = /(\w+)=(\{[^}]*\}|[^,]*)/dg;

/** Those at the top level of a file. */
export const markersIn = (text: string): RbacMarker[] => Array.from(text.matchAll(MARKER), parseMarker);

function parseMarker({ 0: line, 1: prefix = "", 2: rest = "", index }: RegExpExecArray): RbacMarker {
  const words = new Map<string, MarkerWord[]>();
  for (const { 1: name = "", 2: list = "", indices } of rest.matchAll(ARGUMENT)) {
    const offset = index + prefix.length + (indices?.[2]?.[0] ?? 0);
    const listed = Array.from(list.matchAll(/[^\s;,{}]+/g), ({ 0: word, index: at }) => ({
      start: offset + at,
      end: offset + at + word.length,
      value: word.replaceAll('"', ""),
    }));
    words.set(name, listed);
  }
  const values = (name: string) => (words.get(name) ?? []).map(({ value }) => value);
  const groups = values("groups").map((group) => (group === "core" ? "" : group));
  const rule = {
    apiGroups: groups.length ? groups : [""],
    resources: values("resources"),
    verbs: values("verbs"),
    resourceNames: values("resourceNames"),
    nonResourceURLs: values("urls"),
  };
  return { start: index, end: index + line.length, prefix, rule, namespace: values("namespace")[0], words };
}
