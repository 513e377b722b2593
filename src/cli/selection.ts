import type { Command } from "commander";

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** The flags that choose installs and their values. */
export function addSelectionOptions(command: Command): Command {
  return command
    .option("--install <path>", "read only this chart, kustomization, bundle or manifest (repeatable)", collect)
    .option("--set <key=value>", "a Helm value, in place of probing (repeatable)", collect)
    .option("--values <file>", "a Helm values file, in place of probing (repeatable)", collect)
    .option("--fetch-dependencies", "let Helm download the charts' missing dependencies");
}
