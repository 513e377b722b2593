// What a language gives the shared front end: a lowering, a resolver, and models of its libraries.
import type { Node, Pruning } from "../../analysis/syntax/grammar.js";
import type { Module, SourceFile } from "../../analysis/syntax/ir.js";
import type { Repo } from "../../repo/repo.js";
import type { LibraryModel } from "./library.js";

export interface Language {
  /** As reports give it. */
  name: string;
  /** Whether a program may be made of this file. Tests are not. */
  isSource(path: string): boolean;
  /** Whether the file says what a project is called, depends on or starts. */
  isManifest(path: string): boolean;
  /** Each is `tree-sitter-NAME.wasm` in the package `tree-sitter-HOME`. A file is read by the first that fits it. */
  grammars: { name: string; home?: string; files: RegExp }[];
  pruning: Pruning;
  /** The text that the grammar is given, if it misreads valid code. It must be as long. */
  toParse?(text: string): string;
  /** `parse` reads a piece of code that the grammar left as text. It gives undefined for a syntax error. */
  lower(file: SourceFile, text: string, root: Node, parse: (piece: string) => Node | undefined): Module;
  /** Undefined if nothing in the repository uses a Kubernetes client. No grammar is then loaded. */
  open(repo: Repo, sources: string[]): Workspace | undefined;
  libraries: LibraryModel[];
}

/** One repository's code in one language. */
export interface Workspace {
  /** The program that a command starts, or the script that it runs to start one. */
  startedBy(command: string[], image: ImageFiles): ProgramStart | { script: string; image: ImageFiles } | undefined;
  /** The programs for which no command is needed to know where they start. */
  starts: ProgramStart[];
  /** The program in the folder or file that the config names. */
  startAt(path: string): ProgramStart | undefined;
  /** The file that an import names, if it is the repository's. */
  resolve(specifier: string, from: string, start: ProgramStart): string | undefined;
  /** The file that a name of a module stands for, when the module does not define it. */
  submodule?(path: string, name: string): string | undefined;
  /** The files that run before one does. */
  parentsOf?(path: string): string[];
  /** The version of a dependency that the manifests nearest to a program ask for. */
  versionOf(dependency: string, start: ProgramStart): string | undefined;
}

/** What is known of the files in a container's image. */
export interface ImageFiles {
  /** The repository's folders that it is built from, likeliest first. */
  folders: string[];
  /** The paths in the repository that a path in the image may be a copy of, whether or not they exist. */
  sourcesOf(path: string): string[];
}

/** A program, and where it starts. */
export interface ProgramStart {
  /** Its folder or file, as the config's `package` would name it. */
  name: string;
  /** What its project and its image may be called. */
  aliases: string[];
  /** Their top-level code runs. */
  files: string[];
  /** A launcher imports them, so none is the main file. */
  isImported?: boolean;
  /** Of what they export, the functions that are then called and the classes that are made, each as a path of names. */
  calls?: string[][];
  /** Files that a framework may load. */
  possible?: string[];
  /** Files that use a client, and that an import of a computed name may load. */
  loadable?: string[];
  /** The tool that starts it, and that its arguments are for. */
  launcher?: string;
  /** What its own files set, under the names of the variables that override it. */
  env?: Record<string, string | null>;
  args: string[];
}
