// What a release asks for that the last did not, for those who install it.
import type { NotChecked } from "../../model/coverage.js";
import type { PermissionsReport } from "../../model/inventory.js";
import { code, codeList, withPlaceholders } from "../../model/prose.js";
import { describeAccount, describePermission, describePlace } from "../permission-wording.js";
import { describeGaps } from "../wording.js";
import { page, type Section, sectionsAsMarkdown, sectionsAsText } from "./sections.js";

type PermissionChanges = NonNullable<PermissionsReport["changes"]>;

const NOTHING = "No permission changes.";

function sectionsOf({ accounts, roles }: PermissionChanges, notChecked: NotChecked[]): Section[] {
  return [
    ...accounts.map(
      (diff): Section => [
        describeAccount(diff),
        [
          ...diff.granted.map((it) => `Adds ${describePermission(it)}, ${describePlace(it)}`),
          ...diff.revoked.map((it) => `Removes ${describePermission(it)}, ${describePlace(it)}`),
        ],
      ],
    ),
    ...roles.map(
      ({ role, installs, granted, revoked }): Section => [
        `Role ${code(withPlaceholders(role))} in ${codeList(installs)}`,
        [
          ...granted.map((it) => `Adds ${describePermission(it)}`),
          ...revoked.map((it) => `Removes ${describePermission(it)}`),
        ],
      ],
    ),
    // Unread code changes no grant, but an install that did not render may.
    ["Not compared", describeGaps(notChecked.filter(({ isInstall }) => isInstall))],
  ];
}

const orNothing = (blocks: string[]) => (blocks.length > 0 ? blocks : [NOTHING]);

export const notesAsText = (changes: PermissionChanges, notChecked: NotChecked[], colour: boolean) =>
  page(orNothing(sectionsAsText(sectionsOf(changes, notChecked), colour)));

export const notesAsMarkdown = (changes: PermissionChanges, notChecked: NotChecked[]) =>
  page(["## Permission changes", ...orNothing(sectionsAsMarkdown(sectionsOf(changes, notChecked)))]);
