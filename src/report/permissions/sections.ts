import picocolors from "picocolors";
import { markdownProse } from "../escape.js";
import { painted } from "../text-finding.js";

/** A heading and its lines, in prose. */
export type Section = [heading: string, lines: string[]];

const filled = (sections: Section[]) => sections.filter(([, lines]) => lines.length > 0);

export function sectionsAsText(sections: Section[], colour: boolean): string[] {
  const colours = picocolors.createColors(colour);
  return filled(sections).map(([heading, lines]) =>
    [colours.bold(painted(heading, colours)), ...lines.map((line) => `  ${painted(line, colours)}`)].join("\n"),
  );
}

export const sectionsAsMarkdown = (sections: Section[]): string[] =>
  filled(sections).map(
    ([heading, lines]) =>
      `### ${markdownProse(heading)}\n\n${lines.map((line) => `- ${markdownProse(line)}`).join("\n")}`,
  );

export const page = (blocks: string[]) => `${blocks.join("\n\n")}\n`;
