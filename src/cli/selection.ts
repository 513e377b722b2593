// Which folder a command reads, and which of its installs under which values.

import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Command } from "commander";
import type { FolderOptions } from "../commands/check/folder.js";
import { CONFIG_PATHS } from "../config/load.js";
import type { CheckoutOptions } from "../repo/checkout-options.js";
import { tryGit } from "../repo/git.js";
import { reportProgress, reportStage } from "./terminal.js";

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export type SelectionFlags = Pick<
  FolderOptions,
  "set" | "values" | "namespace" | "release" | "fetchDependencies" | keyof CheckoutOptions
> & { install?: string[]; base?: string };

export function addSelectionOptions(command: Command): Command {
  return command
    .argument("[dir]", "the folder to read (default: the repository that you are in)")
    .option("--install <path>", "read only this chart, .tgz, kustomization, bundle or manifest (repeatable)", collect)
    .option("--set <key=value>", "render charts with this value, and try no other values (repeatable)", collect)
    .option(
      "--values <file>",
      "like --set, from a values file, Flux HelmRelease or Argo CD Application (repeatable)",
      collect,
    )
    .option("--namespace <name>", "render charts into this namespace")
    .option("--release <name>", "render charts under this release name")
    .option("--fetch-dependencies", "let Helm download the charts' missing dependencies");
}

/** With no folder named, paths are tried from the working directory first, as a shell completes them. */
export async function select(named: string | undefined, { install, values, ...flags }: SelectionFlags) {
  const dir = named ?? (await projectRoot());
  const isAbove = named === undefined && dir !== ".";
  if (isAbove) reportProgress(`Reading ${resolve(dir)}.`);
  const fromHere = (path: string) => (isAbove && existsSync(path) ? resolve(path) : path);
  const options: FolderOptions = {
    ...flags,
    installs: install?.map(fromHere),
    values: values?.map(fromHere),
    onProgress: reportProgress,
    onStage: reportStage,
  };
  return { dir, options };
}

/** The nearest folder with Rolecall's config, else the checkout's root. What git ignores is no part of a checkout. */
export async function projectRoot(): Promise<string> {
  const up = tryGit(".", ["rev-parse", "--show-cdup"])?.toString().trim();
  if (!up || tryGit(".", ["check-ignore", "--quiet", "."])) return ".";
  const isRoot = (folder: string) =>
    folder === resolve(up) || CONFIG_PATHS.some((path) => existsSync(join(folder, path)));
  let folder = resolve(".");
  while (!isRoot(folder)) folder = dirname(folder);
  return relative(".", folder) || ".";
}
