import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Language, Parser } from "web-tree-sitter";

/** The part of Emscripten's module through which tree-sitter passes nodes to and from WebAssembly. */
interface Memory {
  HEAP_DATA_VIEW: DataView;
  getValue(address: number, type: string): number;
  setValue(address: number, value: number, type: string): void;
}

let started: Promise<void> | undefined;

/** Starts tree-sitter once, and gives it a grammar. `home` names the package, if that holds several. */
export async function loadLanguage(name: string, home = name): Promise<Language> {
  started ??= start();
  await started;
  return Language.load(readWasm(`tree-sitter-${name}`, `tree-sitter-${home}`));
}

async function start(): Promise<void> {
  // Emscripten builds its module in the very object that holds the options.
  const module: Partial<Memory> & { wasmBinary: Buffer } = { wasmBinary: readWasm("web-tree-sitter") };
  await Parser.init(module);
  if (isMemory(module)) shortenWordAccess(module);
}

const isMemory = (module: Partial<Memory>): module is Memory =>
  Boolean(module.HEAP_DATA_VIEW && module.getValue && module.setValue);

/** A step of a cursor moves eight words, and Emscripten parses the type's name for each: half the cost of a walk. */
function shortenWordAccess(memory: Memory): void {
  const { getValue, setValue } = memory;
  memory.getValue = (address, type) =>
    type === "i32" ? memory.HEAP_DATA_VIEW.getInt32(address, true) : getValue(address, type);
  memory.setValue = (address, value, type) =>
    type === "i32" ? memory.HEAP_DATA_VIEW.setInt32(address, value, true) : setValue(address, value, type);
}

/** The bundle has the file beside it; the sources find it in its package. */
function readWasm(name: string, home = name): Buffer {
  const bundled = new URL(`${name}.wasm`, import.meta.url);
  return readFileSync(existsSync(bundled) ? bundled : createRequire(import.meta.url).resolve(`${home}/${name}.wasm`));
}
