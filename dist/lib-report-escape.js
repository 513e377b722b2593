import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  place,
  remedyNotes,
  whereabouts
} from "./lib-report-wording.js";
import {
  namingLine
} from "./lib-model-naming-line.js";
import {
  code
} from "./lib-model-install.js";
import {
  __commonJS
} from "./lib-runtime.js";

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// src/report/escape.ts
var INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
var ZERO_WIDTH_SPACE = "&#8203;";
var REPLACEMENTS = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "`": "'" };
var WORKFLOW_COMMAND = /^[^\S\n]*:(?=:)|:(?=:(?:error|warning|notice|debug|group|endgroup|echo|stop-commands|(?:add|set|save|remove)-[a-z]+)\b)|##(?=\[)/gim;
function mapProse(prose, plain, span) {
  return prose.split(/`([^`]+)`/).map((part, index) => index % 2 ? span(part) : plain(part)).join("");
}
function markdownText(text) {
  return text.replace(INVISIBLE, " ").replace(/[&<>`]/g, (found) => REPLACEMENTS[found] ?? found).replace(/[\\*_~[\]|$#]/g, "\\$&").replace(/[@#](?=[\w\\])|GH-(?=\d)|:(?=\/\/)|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function markdownProse(prose) {
  return mapProse(prose, markdownText, code);
}
function markdownCell(prose) {
  return mapProse(prose, markdownText, (span) => code(span).replace(/\\*\|/g, "\\|"));
}
var tableRow = (cells) => `| ${cells.map((cell) => markdownCell(clip(cell, 500))).join(" | ")} |`;
function fence(content, language = "") {
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const ticks = "`".repeat(longestRun + 1);
  return `${ticks}${language}
${content}${content === "" || content.endsWith("\n") ? "" : "\n"}${ticks}`;
}
function terminalText(text) {
  return text.replace(/\r\n|\uFEFF/g, (found) => found === "\r\n" ? "\n" : "").replace(INVISIBLE, (found) => found === "\n" || found === "	" ? found : "\uFFFD").replace(WORKFLOW_COMMAND, "$&\\");
}
function terminalLine(text) {
  return terminalText(text.replace(/[\r\n]+/g, " "));
}
function terminalProse(prose, highlight = code) {
  return mapProse(terminalLine(prose), (text) => text, highlight);
}
function escapedJson(value) {
  const escaped = (text) => text.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
  const json = JSON.stringify(value, void 0, 2).replace(INVISIBLE, (found) => found === "\n" ? found : escaped(found)).replace(WORKFLOW_COMMAND, escaped);
  return `${json}
`;
}
function clip(text, limit) {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}

// src/report/text-finding.ts
var MAX_EXCERPTS = 3;
var MAX_EXCERPT_WIDTH = 160;
var LEVEL_COLOURS = { error: "red", warning: "yellow", note: "blue", fixed: "green" };
function painted(prose, colours) {
  return terminalProse(prose, colours.isColorSupported ? colours.cyan : code);
}
function headline(finding, colours) {
  const level = finding.status === "fixed" ? "fixed" : finding.severity;
  const label = colours[LEVEL_COLOURS[level]](`${level}[${finding.rule}]`);
  return `${colours.bold(label)} ${painted(finding.title + whereabouts(finding), colours)}`;
}
function briefFinding(finding, colours) {
  const [at] = finding.evidence;
  return headline(finding, colours) + (at ? colours.dim(` ${terminalLine(place(at))}`) : "");
}
function fullFinding(finding, colours, readFile) {
  const { evidence, fix } = finding;
  const lines = [
    headline(finding, colours),
    `  ${painted(finding.explanation, colours)}`,
    "",
    ...evidence.slice(0, MAX_EXCERPTS).flatMap((at) => excerpt(finding, at, colours, readFile))
  ];
  if (evidence.length > MAX_EXCERPTS) lines.push(colours.dim(`  and ${evidence.length - MAX_EXCERPTS} more`));
  if (fix) lines.push("", `  Fix. ${painted(remedyNotes(finding), colours)}`, ...patchLines(fix.patch, colours));
  else if (finding.noFix) lines.push("", `  No patch. ${painted(finding.noFix, colours)}`);
  return lines.join("\n").trimEnd();
}
function excerpt(finding, at, colours, readFile) {
  const text = readFile?.(at.path, at.repository);
  const line = namingLine(finding, at, text);
  const [first, ...rest] = text?.split("\n").slice(line - 1) ?? [];
  const next = rest.filter((other) => !other.trim().startsWith("//")).slice(0, 2);
  const source = first?.trim() === "{" ? `${[first, ...next].join(" ").replace(/\s+/g, " ").trim()} \u2026` : first?.trim();
  const heading = `  ${colours.underline(terminalLine(place(at)))}`;
  if (!source) return [heading];
  const quote = (number, written) => `    ${colours.dim(`${String(number).padStart(String(line).length)} |`)} ${terminalLine(clip(written, MAX_EXCERPT_WIDTH))}`;
  const opening = line === at.line ? [] : [quote(at.line, text?.split("\n")[at.line - 1]?.trim() ?? "")];
  return [heading, ...opening, quote(line, source)];
}
function patchLines(patch, colours) {
  const paint = (line) => {
    if (/^(diff |--- |\+\+\+ |@@ )/.test(line)) return colours.dim(line);
    if (line.startsWith("+")) return colours.green(line);
    return line.startsWith("-") ? colours.red(line) : line;
  };
  return terminalText(patch).split("\n").filter(Boolean).map((line) => `    ${paint(line)}`);
}

export {
  markdownProse,
  tableRow,
  fence,
  terminalText,
  terminalLine,
  terminalProse,
  escapedJson,
  clip,
  require_picocolors,
  painted,
  briefFinding,
  fullFinding
};
