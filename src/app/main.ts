// The Probot app function, for `probot run` and `probot receive`. `rolecall serve` starts from server.ts.
import type { ApplicationFunctionOptions, Probot } from "probot";
import { startApp } from "./app.js";
import { checkSecretOf } from "./credentials.js";
import { readSettings } from "./settings.js";

export default async function rolecall(probot: Probot, options?: ApplicationFunctionOptions): Promise<void> {
  const served = isServed(options);
  if (served) await checkSecretOf(probot);
  startApp(probot, readSettings(process.env), { answerAtOnce: served });
}

/** Without a server, events come from the caller, who waits for the result. Probot then refuses to add a route. */
function isServed(options: ApplicationFunctionOptions | undefined): boolean {
  try {
    options?.addHandler(() => false);
    return options !== undefined;
  } catch {
    return false;
  }
}
