import { Document, isMap, isNode, isScalar, LineCounter, parseAllDocuments } from "yaml";
import { decodeText } from "../model/decode.js";
import { InputError, messageOf } from "../model/errors.js";
import type { Location } from "../model/location.js";
import { pasteFaultAt } from "../model/paste-faults.js";
import type { Repo } from "../repo/repo.js";
import { problemsOf, type SettingPath } from "./problems.js";
import { type Config, configSchema, defaultConfig } from "./schema.js";

export const CONFIG_PATH = ".github/rolecall.yml";
export const CONFIG_PATHS = [CONFIG_PATH, ".github/rolecall.yaml"];

const MAX_CONFIG_CHARACTERS = 256 * 1024;

export interface ConfigFile {
  config: Config;
  /** The line of a setting, or of the nearest one that encloses it. */
  locate(setting: SettingPath): Location;
}

/** The repository's config, or the defaults. An invalid one is an `InputError` that lists each fault with its line. */
export function loadConfig(repo: Repo): Config {
  return loadConfigFile(repo).config;
}

export function parseConfig(text: string, path: string): Config {
  return parseConfigFile(text, path).config;
}

export function loadConfigFile(repo: Repo): ConfigFile {
  const [path = CONFIG_PATH, second] = CONFIG_PATHS.filter((candidate) => repo.has(candidate));
  if (second) throw new InputError(`There is both a ${path} and a ${second}. Keep one.`);
  return parseConfigFile(decodeText(repo.bytes(path) ?? new Uint8Array()), path);
}

function parseConfigFile(text: string, path: string): ConfigFile {
  if (text.length > MAX_CONFIG_CHARACTERS) throw new InputError(`${path} is larger than the limit of 256 KB.`);
  if (text.includes("\0")) throw new InputError(`${path} is not UTF-8 text.`);

  const lineCounter = new LineCounter();
  const options = { lineCounter, merge: true, prettyErrors: false };
  const documents = parseAllDocuments(text.replace(/\r(?!\n)/g, "\n"), options);
  const [document = new Document(), second] = documents.filter(isWritten);
  const lineAt = (offset: number) => Math.max(lineCounter.linePos(offset).line, 1);
  const locate = (setting: SettingPath) => ({ path, line: lineAt(offsetOf(document, setting)) });

  if (second) throw new InputError(`${path}:${lineAt(second.range[0])}: The config must be one YAML document.`);
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const line = lineAt(syntaxError.pos[0]);
    throw new InputError(`${path}:${line}: ${pasteFaultAt(text, line) ?? syntaxError.message}`);
  }

  const result = configSchema.safeParse(settingsOf(document, path), { reportInput: true });
  if (result.success) return { config: result.data, locate };
  const faults = problemsOf(result.error)
    .map(({ setting, message }) => ({ line: locate(setting).line, message }))
    .sort((a, b) => a.line - b.line);
  throw new InputError(faults.map(({ line, message }) => `${path}:${line}: ${message}`).join("\n"));
}

const isWritten = ({ contents, errors }: Document) =>
  errors.length > 0 || (isScalar(contents) ? contents.value : contents) !== null;

function settingsOf(document: Document, path: string): unknown {
  let settings: unknown;
  try {
    settings = document.toJS({ maxAliasCount: 1000 }) ?? {};
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
  if (!isMap(document.contents) || typeof settings !== "object" || settings === null) return settings;
  // A section whose entries are all commented out is null, and means the same as none.
  return Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => value !== null || !(key in configSchema.shape)),
  );
}

function offsetOf(document: Document, setting: SettingPath): number {
  if (setting.length === 0) return 0;
  const enclosing = setting.slice(0, -1);
  const parent = document.getIn(enclosing, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === setting.at(-1))?.key
    : document.getIn(setting, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, enclosing);
}

/** Like `loadConfig`, but an invalid file gives the defaults. The check itself reports it. */
export function loadConfigOrDefaults(repo: Repo): Config {
  try {
    return loadConfig(repo);
  } catch (error) {
    if (error instanceof InputError) return defaultConfig();
    throw error;
  }
}
