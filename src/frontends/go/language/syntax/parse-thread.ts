// The other end of `ParseAhead`.
import { type MessagePort, workerData } from "node:worker_threads";
import { GoGrammar } from "./grammar.js";

const port: MessagePort = workerData;
const grammar = await GoGrammar.load();
port.on("message", (texts: string[]) => port.postMessage(texts.map((text) => grammar.parse(text, true))));
