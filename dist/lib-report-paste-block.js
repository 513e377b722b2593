import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  sentence
} from "./lib-report-markdown-finding.js";
import {
  fence
} from "./lib-report-escape.js";
import {
  isLocal
} from "./lib-model-location.js";
import {
  unique
} from "./lib-model-collections.js";
import {
  code,
  codeList
} from "./lib-model-install.js";

// src/report/paste-block.ts
var MAX_COMMAND_BYTES = 3e4;
var UNSAFE = new RegExp("['\\\\]|!(?![ =])|(?!\\n)[\\p{C}\\p{Zl}\\p{Zp}]|(?! )\\p{Zs}|:(?=:)|#(?=\\[)", "gu");
var NAMED = { "	": "\\t", "\r": "\\r", "\\": "\\\\" };
function applyCommand(patch) {
  const octal = (byte) => `\\0${byte.toString(8).padStart(3, "0")}`;
  const escaped = patch.replace(UNSAFE, (found) => NAMED[found] ?? [...Buffer.from(found)].map(octal).join(""));
  return `printf %b '
${escaped}' | git apply
`;
}
function regenerationOf({ findings }) {
  const commands = findings.flatMap(
    ({ fix }) => fix?.verified && isLocal(fix) && fix.regenerate?.split(" && ") || []
  );
  return commands.length ? `Some of the files are generated: run ${codeList(unique(commands))} afterwards.` : void 0;
}
function pasteBlock(report) {
  if (!report.patch) return void 0;
  const command = applyCommand(report.patch);
  const local = code(report.permissionDiff ? "rolecall fix --base BASE_BRANCH" : "rolecall fix");
  const blocks = Buffer.byteLength(command) > MAX_COMMAND_BYTES ? [`The patch is too long to show. Run ${local} in a checkout to apply it.`] : [`Paste this into a shell at the repository's root, or run ${local}:`, fence(command, "sh")];
  return [...blocks, sentence(regenerationOf(report) ?? "")].filter(Boolean).join("\n\n");
}

export {
  regenerationOf,
  pasteBlock
};
