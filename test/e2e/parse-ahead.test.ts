import { once } from "node:events";
import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { GoGrammar } from "../../src/frontends/go/language/syntax/grammar.js";
import { ParseAhead } from "../../src/frontends/go/language/syntax/parse-ahead.js";
import { splitDeclarations } from "../../src/frontends/go/language/syntax/split.js";
import { bundle } from "../support/cli.js";

const chunksOf = (text) => splitDeclarations(`package main\n${text}`).chunks;

function connected() {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const answerOne = () => {
    const texts = receiveMessageOnPort(port2)?.message;
    if (texts) port2.postMessage(texts.map((text) => ({ errorAt: text.length })));
    return texts;
  };
  return { ahead: new ParseAhead(port1), answerOne };
}

test("a declaration gets its own tree once the thread has answered, and is not waited for before", () => {
  const { ahead, answerOne } = connected();
  const [first, second] = [chunksOf("func a() {}"), chunksOf("func longer() {}")];
  ahead.request([first, second]);

  expect(ahead.take(first[1])).toBeUndefined();
  answerOne();
  expect(ahead.take(second[1])).toBeUndefined();
  answerOne();
  expect(ahead.take(second[1])).toEqual({ errorAt: "func longer() {}".length });
  expect(ahead.take(first[1])).toEqual({ errorAt: "func a() {}".length });
});

test("a file that the base and the head share is sent once", () => {
  const { ahead, answerOne } = connected();
  const file = chunksOf("func a() {}");
  ahead.request([file]);
  ahead.request([file]);

  expect([answerOne(), answerOne()]).toEqual([["package main\n", "func a() {}"], undefined]);
});

test("the bundled thread makes the same trees, and finds the same errors", async () => {
  const texts = ["func a(é int) int { return *new(é + 1) }", "var broken = = 1", "type T struct{ A []string }"];
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(join(bundle(), "parse-thread.js"), { workerData: port2, transferList: [port2] });
  onTestFinished(async () => void (await worker.terminate()));

  port1.postMessage(texts);
  const [trees] = await once(port1, "message");

  const grammar = await GoGrammar.load();
  const plain = ({ words, errorAt }) => ({ root: grammar.rootOf(words), errorAt });
  expect(trees.map(plain)).toEqual(texts.map((text) => plain(grammar.parse(text, true))));
  expect(trees.map(({ errorAt }) => errorAt !== undefined)).toEqual([false, true, false]);
});
