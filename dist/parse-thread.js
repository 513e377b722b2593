import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Grammar
} from "./lib-frontends-go-language-syntax-grammar.js";
import "./lib-runtime.js";

// src/frontends/go/language/syntax/parse-thread.ts
import { workerData } from "node:worker_threads";
var port = workerData;
var grammar = await Grammar.load();
port.on("message", (texts) => port.postMessage(texts.map((text) => grammar.parse(text, true))));
