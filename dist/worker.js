import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  createJudge,
  openTarball,
  readIssue
} from "./chunk-HIQDSTWG.js";
import "./chunk-LPWZ7SVE.js";
import "./chunk-LEI4V2DA.js";
import "./chunk-DYD4LQVM.js";
import "./chunk-VCM33AST.js";
import "./chunk-WBX5JL5B.js";
import "./chunk-LX3Q3BQ7.js";
import "./chunk-XFC3NJ64.js";
import "./chunk-RA5OO3CS.js";
import "./chunk-DHCDBIX7.js";
import "./chunk-LQRZ7AEL.js";
import "./chunk-2RZMPRHM.js";
import {
  parseConfig
} from "./chunk-SQG7AIOZ.js";
import "./chunk-F7XTOKIB.js";
import "./chunk-2A34PWJ5.js";
import {
  InputError,
  messageOf
} from "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";

// src/app/tasks.ts
import { createReadStream } from "node:fs";
var judge;
var tasks = {
  readIssue,
  parseConfig: ({ text, path }) => parseConfig(text, path),
  async open(tarball) {
    judge = await createJudge(await openTarball(createReadStream(tarball)));
  },
  judge(log) {
    if (!judge) throw new Error("No commit is open.");
    return judge(log);
  }
};

// src/app/threads/protocol.ts
import { subscribe } from "node:diagnostics_channel";
import { parentPort } from "node:worker_threads";
function offer(tasks2) {
  const post = (message) => parentPort?.postMessage(message);
  subscribe("child_process", (event) => {
    const child = event.process;
    child.once("spawn", () => {
      const { pid } = child;
      if (pid === void 0) return;
      post({ type: "spawned", pid });
      child.once("exit", () => post({ type: "exited", pid }));
    });
  });
  parentPort?.on("message", async ({ task, input }) => {
    try {
      post({ type: "result", result: await tasks2[task]?.(input) });
    } catch (error) {
      post({ type: "error", message: messageOf(error), isInputError: error instanceof InputError });
    }
  });
}

// src/app/worker.ts
offer(tasks);
