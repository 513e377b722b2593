import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { triage } from "../../src/commands/triage/index.js";
import { diagnose } from "../../src/logs/index.js";
import { formatTriage } from "../../src/report/triage.js";
import { hasApiServer, startApiServer } from "../support/api-server.js";
import { denial, diagnosesOf, escalation, wrap } from "../support/logs.js";
import { provokeRefusals } from "../support/refusals.js";

const SEED = 20_260_101;
const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");

const logger = fc.constantFrom(
  (text) => text,
  (text) => `E0312 08:14:02.417731       1 reflector.go:138] failed to sync: ${text}`,
  (text) => `E0312 08:14:02.417731       1 kiln.go:12] "Unhandled Error" err=${JSON.stringify(text)} logger="a"`,
  (text) => `time="2025-03-12T08:14:02Z" level=error msg=${JSON.stringify(text)}`,
  (text) => `2025-03-12T08:14:02Z\tERROR\tReconciler error\t{"error": ${JSON.stringify(text)}}\nmain.fire\n\tmain.go:1`,
  (text) => `Failure executing: POST. Message: ${text}. Received status: Status(code=403)`,
);
const escaping = fc.constantFrom(
  (text) => JSON.stringify({ level: "error", message: text }),
  (text) => `b'${text.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n")}'`,
  (text) => JSON.stringify(text).replace(/[<>&]/g, (found) => `\\u00${found.charCodeAt(0).toString(16)}`),
);
const editor = fc.constantFrom(
  (text) => text,
  (text) => text.replaceAll('"', "&quot;"),
  (text) => text.replaceAll('"', "”").replaceAll("'", "’"),
  (text) => text.replace(/forbidden|cannot/g, "\u001b[31m$&\u001b[0m"),
);
const wrapping = fc.oneof(
  fc.constant((text) => text),
  fc.integer({ min: 20, max: 200 }).map((width) => (text) => wrap(text, width)),
  fc
    .integer({ min: 20, max: 120 })
    .map((width) => (text) => text.replace(new RegExp(`(.{${width}}\\S*) `, "g"), "$1\n    ")),
);
const quoting = fc.constantFrom(
  (text) => text,
  (text) => `It says:\n\n\`\`\`\n${text}\n\`\`\`\nAny ideas?`,
  (text) => text.replaceAll("\n", "\r\n"),
  eachLine((line) => `> ${line}`),
  eachLine((line) => `# ${line}`),
  eachLine((line) => `│ ${line.padEnd(200)} │`),
);
const journey = fc
  .tuple(logger, fc.array(escaping, { maxLength: 3 }), editor, wrapping, quoting)
  .map((steps) => steps.flat());

describe.skipIf(!(await hasApiServer()))("refusals of a real API server", () => {
  let server;
  let refusals;
  beforeAll(async () => {
    server = await startApiServer();
    refusals = await provokeRefusals(server);
  }, 240_000);
  afterAll(() => server?.stop());

  it("are diagnosed as what was done to provoke them", () => {
    for (const { message, expected } of refusals) expect(diagnosesOf(message), message).toMatchObject(expected);
  });

  it("are diagnosed the same after any journey into an issue", () => {
    const pasted = fc
      .tuple(fc.constantFrom(...refusals), journey)
      .map(([{ message, expected }, steps]) => ({ text: steps.reduce((text, step) => step(text), message), expected }));
    const property = fc.property(pasted, ({ text, expected }) => {
      expect(diagnosesOf(text)).toMatchObject(expected.map((diagnosis) => ({ ...diagnosis, count: 1 })));
    });
    fc.assert(property, { seed: SEED, numRuns: 2000 });
  });
});

describe("hostile text", () => {
  const messages = [
    denial(),
    escalation('{APIGroups:[""], Resources:["pods"], Verbs:["get"]}', "{[get] [] [pods] [] []}"),
    'ERROR {"error": "no matches for kind "A" in version "a/v1": unknown (get a.b) admission webhook "a" denied the request"}',
  ];
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\\", "\\u", "&#", "&#x110000;", "&constructor;", "\u001b[", "\n", '"', "`", "@a", "<b>", "\uD800"),
    fc
      .tuple(fc.constantFrom(...messages), fc.nat(250), fc.nat(250))
      .map(([text, from, length]) => text.slice(from, from + length)),
    fc.constantFrom(...messages),
  );
  const hostile = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));

  it("never crashes it, nor reaches a terminal as a control character", async () => {
    const property = fc.asyncProperty(hostile, async (text) => {
      const report = await triage(text);
      expect(JSON.parse(formatTriage(report, "json"))).toEqual(report);
      expect(formatTriage(report, "text") + formatTriage(report, "markdown")).not.toMatch(/[^\P{Cc}\n]/u);
    });
    await fc.assert(property, { seed: SEED, numRuns: 1000 });
  });

  it("is not blamed on RBAC when it is random", () => {
    const property = fc.property(
      fc.string({ maxLength: 500, size: "max" }),
      (text) => diagnose(text).diagnoses.length === 0,
    );
    fc.assert(property, { seed: SEED, numRuns: 300 });
  });
});
