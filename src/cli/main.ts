#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { run } from "./run.js";

const program = new Command("rolecall")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

await run(program);
