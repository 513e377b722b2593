import type { Command } from "commander";

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** The flags that choose installs and their values. */
export function addSelectionOptions(command: Command): Command {
  return command
    .option("--install <path>", "read only this chart, kustomization, bundle or manifest (repeatable)", collect)
    .option("--set <key=value>", "render charts with this value, and try no others (repeatable)", collect)
    .option("--values <file>", "render charts with this values file, and try no others (repeatable)", collect)
    .option("--fetch-dependencies", "let Helm download the charts' missing dependencies");
}
