import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** The licence of every package that one of `inputs` belongs to. */
export function licenceNotices(root, inputs) {
  const folders = inputs.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []).map((folder) => join(root, folder));
  const notices = [...new Set(folders)].filter((folder) => existsSync(join(folder, "package.json"))).map(noticeOf);
  const sorted = [...new Set(notices)].sort();
  return `${["This bundle includes the following packages.", ...sorted].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").replaceAll("\r\n", "\n").trim())
    .sort();
  return [`${name} ${version} (${license ?? "licence below"})`, ...texts].join("\n\n");
}
