import type { SourcedRule } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import type { PolicyRule } from "../../model/permission.js";
import { isFields } from "../../yaml/data.js";
import { type NodePath, parseYaml, YamlError } from "../../yaml/parse.js";
import { splitDocuments } from "../../yaml/split.js";
import { policyRuleOf } from "./rbac.js";

/** Everything in a file that is shaped like a rule: in values, in a patch, or in a patch inlined as a block of text. */
export function rulesWrittenIn(path: string, text: string, firstLine = 1): SourcedRule[] {
  return splitDocuments(text)
    .filter((section) => section.text.includes("verbs"))
    .flatMap((section) => {
      try {
        return rulesInDocument(path, section.text, section.line + firstLine - 2);
      } catch (error) {
        if (error instanceof YamlError) return [];
        throw error;
      }
    });
}

function rulesInDocument(path: string, text: string, offset: number): SourcedRule[] {
  const { value, spanOf } = parseYaml(text);
  const visit = (node: unknown, at: NodePath): SourcedRule[] => {
    if (Array.isArray(node)) return node.flatMap((item, index) => visit(item, [...at, index]));
    if (typeof node === "string" && /verbs.*\n/.test(node)) {
      return rulesWrittenIn(path, node, (spanOf(at)?.line ?? 0) + offset + 1);
    }
    if (!isFields(node)) return [];
    if (!Array.isArray(node.verbs)) return Object.entries(node).flatMap(([key, item]) => visit(item, [...at, key]));
    // A JSON patch holds its rule under `value`; the list item is the whole operation.
    const span = spanOf(at.at(-1) === "value" ? at.slice(0, -1) : at);
    return span
      ? [{ ...policyRuleOf(node), source: { path, line: span.line + offset, endLine: span.endLine + offset } }]
      : [];
  };
  return visit(value, []);
}

const targetOf = (rule: PolicyRule) => JSON.stringify([rule.apiGroups, rule.resources, rule.nonResourceURLs]);
const contentOf = (rule: PolicyRule) => JSON.stringify([targetOf(rule), rule.verbs, rule.resourceNames]);

export function sourceOfSame(rule: PolicyRule, written: SourcedRule[]): Location | undefined {
  const content = contentOf(rule);
  return written.find((candidate) => contentOf(candidate) === content)?.source;
}

/** For a rule that a patch has altered: the written one that shares its group and most of its resources. */
export function sourceOfClosest(rule: PolicyRule, written: SourcedRule[]): Location | undefined {
  const shared = ({ resources }: PolicyRule) => resources.filter((name) => rule.resources.includes(name)).length;
  return written
    .filter((it) => shared(it) > 0 && it.apiGroups.some((group) => rule.apiGroups.includes(group)))
    .sort((a, b) => shared(b) - shared(a))[0]?.source;
}
