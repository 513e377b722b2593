import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/repo/interrupts.ts
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
var [FREE, WRITING, FORBIDDEN] = [0, 1, 2];
var KEY = "rolecall:writing";
var state = getEnvironmentData(KEY) ?? new Int32Array(new SharedArrayBuffer(4));
setEnvironmentData(KEY, state);
function uninterrupted(write) {
  if (Atomics.compareExchange(state, 0, FREE, WRITING) !== FREE) throw new Error("Interrupted.");
  try {
    write();
  } finally {
    Atomics.store(state, 0, FREE);
    Atomics.notify(state, 0);
  }
}
function forbidWriting() {
  while (Atomics.compareExchange(state, 0, FREE, FORBIDDEN) === WRITING) Atomics.wait(state, 0, WRITING);
}

// src/tools/leftovers.ts
import { channel, subscribe } from "node:diagnostics_channel";
import { rmSync } from "node:fs";
var folders = channel("rolecall:scratch");
var announce = (leftover) => folders.publish(leftover);
function reportLeftovers(post) {
  folders.subscribe((leftover) => post(leftover));
  subscribe("child_process", (event) => {
    const child = event.process;
    queueMicrotask(() => {
      const { pid } = child;
      if (pid === void 0) return;
      post({ type: "made", what: pid });
      child.once("exit", () => post({ type: "gone", what: pid }));
    });
  });
}
var Leftovers = class {
  present = /* @__PURE__ */ new Set();
  note({ type, what }) {
    if (type === "made") this.present.add(what);
    else this.present.delete(what);
  }
  clear() {
    const all = [...this.present];
    this.present.clear();
    for (const pid of all.filter((it) => typeof it === "number")) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
      }
    }
    for (const folder of all.filter((it) => typeof it === "string")) {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }
};

// src/cli/exit.ts
var EXIT = { fine: 0, findings: 1, couldNotRun: 2 };

// src/model/errors.ts
var InputError = class extends Error {
  name = "InputError";
};
var Unavailable = class extends InputError {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  __require,
  __commonJS,
  __export,
  __toESM,
  uninterrupted,
  forbidWriting,
  announce,
  reportLeftovers,
  Leftovers,
  EXIT,
  InputError,
  Unavailable,
  messageOf
};
