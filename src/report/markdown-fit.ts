/** A part of a page whose items can each be left out without breaking the Markdown around them. */
export interface PageSection {
  /** Written before the first item, down to the line end. */
  opening?: string;
  items: string[];
  separator: string;
  closing?: string;
  /** Room goes to lower numbers first. */
  priority: number;
}

/** The frame of a section that is closed until clicked. */
export const foldedUnder = (summary: string) => ({
  opening: `<details><summary>${summary}</summary>\n\n`,
  closing: "\n\n</details>",
});

const ROOM_FOR_NOTICE = 200;

/** The sections in their order, within `maxBytes`, with a count of what had to be left out. */
export function fitSections(sections: PageSection[], maxBytes: number): string {
  const kept = new Map(sections.map((section): [PageSection, string[]] => [section, []]));
  let room = maxBytes - ROOM_FOR_NOTICE;
  let leftOut = 0;
  for (const [section, items] of [...kept].sort(([a], [b]) => a.priority - b.priority)) {
    const frame = `${section.opening ?? ""}${section.closing ?? ""}\n\n`;
    for (const item of section.items) {
      const size = Buffer.byteLength((items.length === 0 ? frame : section.separator) + item);
      if (size > room) leftOut++;
      else {
        items.push(item);
        room -= size;
      }
    }
  }
  const blocks = [...kept]
    .filter(([, items]) => items.length > 0)
    .map(([{ opening = "", separator, closing = "" }, items]) => opening + items.join(separator) + closing);
  if (leftOut > 0)
    blocks.push(`${leftOut} more did not fit here. The job's log and \`rolecall check\` list everything.`);
  return `${blocks.join("\n\n")}\n`;
}
