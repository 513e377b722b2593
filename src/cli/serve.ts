import type { Command } from "commander";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the GitHub App that diagnoses the logs in issues")
    .addHelpText(
      "after",
      "\nIt needs APP_ID, WEBHOOK_SECRET, and PRIVATE_KEY or PRIVATE_KEY_PATH in the environment, and listens on\n" +
        "HOST and PORT (localhost and 3000). docs/app.md has all settings.",
    )
    .action(async () => {
      const { startServer } = await import("../app/server.js");
      const server = await startServer(process.env);
      await firstSignal();
      await server.stop();
    });
}

/** A second signal finds no listener, and so ends the process at once. */
function firstSignal(): Promise<void> {
  return new Promise((resolve) => {
    const listener = () => {
      for (const signal of SIGNALS) process.off(signal, listener);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, listener);
  });
}
