/** Stands where a template prints something. */
export const UNKNOWN = "TEMPLATED";

const ACTION = /\{\{[\s\S]*?\}\}|\{%[\s\S]*?%\}|\$\{\w+\}|%[sv]/g;

/** A template as plain YAML, line for line, with every branch taken. `conditional` holds the lines inside one. */
export function untemplate(template: string): { text: string; conditional: Set<number> } {
  const conditional = new Set<number>();
  const oneLineActions = template
    .replaceAll("\r\n", "\n")
    .replace(ACTION, (action) => action.replaceAll("\n", " ") + "\n".repeat(action.split("\n").length - 1));
  let depth = 0;
  const lines = oneLineActions.split("\n").map((line, index) => {
    for (const [action] of line.matchAll(ACTION)) {
      if (/^\{[{%]-?\s*(if|with|range|for)\b/.test(action)) depth++;
      else if (/^\{[{%]-?\s*end/.test(action)) depth--;
    }
    if (depth > 0) conditional.add(index + 1);
    return line.replace(ACTION, "").trim() === "" ? "" : line.replace(ACTION, UNKNOWN);
  });
  return { text: lines.join("\n"), conditional };
}
