/**
 * What copying YAML from a web page or a chat has left on a line that does not parse. The parser's own message
 * points away from it.
 */
export function pasteFaultAt(text: string, lineNumber: number): string | undefined {
  const line = text.split("\n", lineNumber).at(-1) ?? "";
  if (line.startsWith("```")) return "This line is a Markdown code fence, which is not YAML";
  const hasFalseSpace = /^[ -]*\u00A0|^[^:#]*:\u00A0/.test(line);
  return hasFalseSpace ? "This line has a non-breaking space where YAML needs a plain one" : undefined;
}
