import type { PermissionsReport } from "../../model/inventory.js";
import { escapedJson } from "../escape.js";
import { inventoryAsMarkdown, inventoryAsText } from "./inventory.js";
import { rolesAsYaml } from "./roles.js";
import { notesAsMarkdown, notesAsText } from "./upgrade-notes.js";

export type PermissionsFormat = "text" | "json" | "markdown" | "yaml";

/** With a base, text and Markdown are upgrade notes in place of the inventory. */
export function formatPermissions(
  report: PermissionsReport,
  format: PermissionsFormat,
  { colour = false } = {},
): string {
  const { changes, notChecked } = report;
  switch (format) {
    case "json":
      return escapedJson(report);
    case "yaml":
      return rolesAsYaml(report.roles);
    case "markdown":
      return changes ? notesAsMarkdown(changes, notChecked) : inventoryAsMarkdown(report);
    case "text":
      return changes ? notesAsText(changes, notChecked, colour) : inventoryAsText(report, colour);
  }
}
