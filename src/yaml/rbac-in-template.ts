import type { BindingKind, RoleContent, RoleKind } from "../model/permission.js";
import { dig, listOf, textOf, textsOf } from "./data.js";
import { YamlError } from "./document.js";
import { parseYaml } from "./parse.js";
import { splitDocuments } from "./split.js";
import { UNKNOWN, untemplate } from "./template-text.js";

export const HOLDS_RBAC = /^[ \t]*"?kind"?: *"?(Cluster)?Role(Binding)?"?,?\s*$/m;
const isKnown = (text: string) => !text.includes(UNKNOWN);

interface TemplateContent {
  what: RoleContent;
  into: (RoleKind | BindingKind)[];
  hasUnknownNames?: boolean;
}

interface Written extends TemplateContent {
  line: number;
  inBranch: boolean;
}

/** The rules and role references in a manifest or template. A document that is no YAML without its values is passed over. */
export function rbacInTemplate(template: string): Written[] {
  const { text, conditional } = untemplate(template);
  return splitDocuments(text)
    .filter((section) => HOLDS_RBAC.test(section.text))
    .flatMap((section) => {
      const parsed = tryParse(section.text);
      return contentOf(parsed?.value).map(({ path, ...content }) => {
        const line = section.line - 1 + (parsed?.spanOf(path)?.line ?? 1);
        return { ...content, line, inBranch: conditional.has(line) };
      });
    });
}

function tryParse(text: string): ReturnType<typeof parseYaml> | undefined {
  try {
    return parseYaml(text);
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}

function contentOf(object: unknown): (TemplateContent & { path: (string | number)[] })[] {
  const kind = textOf(dig(object, "kind"));
  if (kind === "RoleBinding" || kind === "ClusterRoleBinding") {
    const roleRef = {
      kind: textOf(dig(object, "roleRef", "kind")) as RoleKind,
      name: textOf(dig(object, "roleRef", "name")),
    };
    return isKnown(roleRef.kind + roleRef.name)
      ? [{ what: { type: "binding", roleRef }, into: [kind as BindingKind], path: ["roleRef"] }]
      : [];
  }
  if (kind !== "Role" && kind !== "ClusterRole") return [];
  return listOf(dig(object, "rules")).flatMap((written, index) => {
    const list = (field: string) => textsOf(dig(written, field));
    const known = (field: string) => list(field).filter(isKnown);
    const rule = {
      apiGroups: known("apiGroups"),
      resources: known("resources"),
      verbs: known("verbs"),
      nonResourceURLs: known("nonResourceURLs"),
      resourceNames: list("resourceNames"),
    };
    const hasKnownNames =
      rule.resourceNames.every(isKnown) &&
      (dig(written, "resourceNames") === undefined || rule.resourceNames.length > 0);
    return [
      {
        what: { type: "rule" as const, rule },
        into: [kind as RoleKind],
        path: ["rules", index],
        hasUnknownNames: !hasKnownNames,
      },
    ];
  });
}
