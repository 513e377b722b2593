import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  GoGrammar
} from "./tree-sitter.js";
import "./runtime.js";

// src/frontends/go/language/syntax/parse-thread.ts
import { workerData } from "node:worker_threads";
var port = workerData;
var grammar = await GoGrammar.load();
port.on("message", (texts) => port.postMessage(texts.map((text) => grammar.parse(text, true))));
