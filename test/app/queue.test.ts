import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { createQueue } from "../../src/app/queue.js";

/** A queue whose jobs end only when the test says so. */
function manualQueue(limits) {
  const queue = createQueue({ total: 4, each: 2, backlog: 100, ...limits });
  const started = [];
  const endings = new Map();
  const add = (installation, key) =>
    queue.add({
      installation,
      key,
      run: () =>
        new Promise((resolve, reject) => {
          started.push(key);
          endings.set(key, (error) => (error ? reject(error) : resolve()));
        }),
    });
  const end = async (key, error) => {
    endings.get(key)(error);
    await settle();
  };
  return { add, end, started, drain: queue.drain };
}

test("deliveries for an issue that is being handled lead to one more run, after it", async () => {
  const { add, end, started } = manualQueue();
  add(1, "a");
  await settle();
  for (let n = 0; n < 5; n++) add(1, "a");
  await settle();
  expect(started).toEqual(["a"]);
  await end("a");
  await end("a");
  expect(started).toEqual(["a", "a"]);
});

test("a busy installation leaves room for others and takes turns with them", async () => {
  const { add, end, started } = manualQueue({ total: 3 });
  for (const key of ["a1", "a2", "a3", "a4"]) add(1, key);
  await settle();
  add(2, "b");
  add(3, "c");
  await settle();
  expect(started).toEqual(["a1", "a2", "b"]);
  await end("a1");
  expect(started).toEqual(["a1", "a2", "b", "c"]);
});

test("a failed job does not stop the issue's next one", async () => {
  const { add, end, started } = manualQueue();
  const first = add(1, "a").catch((error) => error.message);
  await settle();
  add(1, "a");
  await end("a", new Error("broken"));
  expect(await first).toBe("broken");
  expect(started).toEqual(["a", "a"]);
});

test("a full backlog refuses that installation alone, until it shrinks", async () => {
  const { add, end, started } = manualQueue({ backlog: 1 });
  add(1, "a1");
  expect(() => add(1, "a2")).toThrow("Installation 1 has 1 issues waiting.");
  add(2, "b");
  await settle();
  await end("a1");
  add(1, "a3");
  await settle();
  expect(started).toEqual(["a1", "b", "a3"]);
});

test("draining waits for running and waiting jobs", async () => {
  const { add, end, drain } = manualQueue({ each: 1 });
  add(1, "a");
  add(1, "b");
  let drained = false;
  drain().then(() => {
    drained = true;
  });
  await settle();
  await end("a");
  expect(drained).toBe(false);
  await end("b");
  expect(drained).toBe(true);
});
