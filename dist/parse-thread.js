import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Grammar
} from "./chunk-4BKHJXNC.js";
import "./chunk-M3ASEG5F.js";

// src/go/syntax/parse-thread.ts
import { workerData } from "node:worker_threads";
var port = workerData;
var grammar = await Grammar.load();
port.on("message", (texts) => port.postMessage(texts.map((text) => grammar.parse(text, true))));
