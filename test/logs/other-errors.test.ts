import { describe, expect, it } from "vitest";
import { diagnose, MAX_LOG_BYTES } from "../../src/logs/index.js";
import { denial, wrap } from "../support/logs.js";

const klog = (message) => `E0101 10:00:00.000000       1 kiln.go:12] ${message}\n`;
const messagesOf = (text) => diagnose(text).otherErrors.map(({ message }) => message);
const word = (index) => index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);

describe("other errors", () => {
  it.each([
    ["klog", klog('"Firing failed" err="too cold" kiln="a"')],
    [
      "zap's JSON",
      '{"level":"error","ts":1,"msg":"Firing failed","error":"too cold","stacktrace":"main.fire\\n\\tmain.go:1"}',
    ],
    [
      "zap's console",
      '2025-01-01T10:00:00Z\tERROR\tFiring failed\t{"kiln": "a", "error": "too cold"}\nmain.fire\n\tmain.go:1',
    ],
    ["logrus", 'time="2025-01-01T10:00:00Z" level=error msg="Firing failed" error="too cold" kiln=a'],
    ["zerolog", '10:00AM ERR Firing failed error="too cold" kiln=a'],
    ["zerolog's JSON", '{"level":"error","error":"too cold","message":"Firing failed"}'],
    ["JSON with sorted keys", '{"error":"too cold","level":"error","msg":"Firing failed"}'],
    ["Java", "2025-01-01 10:00:00 ERROR Firing failed: too cold\n\tat clay.Kiln.fire(Kiln.java:1)"],
    ["OpenTelemetry", '2025-01-01T10:00:00.000Z\terror\tFiring failed\t{"error": "too cold"}'],
  ])("are read from %s", (_, text) => {
    expect(messagesOf(text)).toEqual(["Firing failed: too cold"]);
  });

  it("are grouped whatever their names and numbers, the most frequent first", () => {
    const text =
      klog("timed out") + klog('Secret "a" not found at 10.0.0.1') + klog('Secret "b" not found at 10.0.0.2');
    expect(diagnose(text).otherErrors).toEqual([
      { message: 'Secret "a" not found at 10.0.0.1', count: 2 },
      { message: "timed out", count: 1 },
    ]);
  });

  it("leave out entries that hold a diagnosis, however they are wrapped", () => {
    expect(messagesOf(`${wrap(klog(denial()), 60)}${klog("timed out")}`)).toEqual(["timed out"]);
  });
});

describe("secrets", () => {
  const random = "q7Zr2LmX9vTb4KcW8nYd3HsP";

  it.each([
    [`Authorization: Bearer ${random}`, random],
    ["bad token eyJhbGciOiJub25lIn0.eyJzdWIiOiJ0ZXN0In0.c2ln", "eyJ"],
    ["dial postgres://kiln:glaze@db:5432/kilns", "glaze"],
    ["GET https://clay.example/a?sig=glaze&b=1", "glaze"],
    ['config {"password":"two words"}', "words"],
    ["password: glaze", "glaze"],
    ["token: my-glaze-recipe", "glaze"],
    [`refused ${random.toLowerCase()}`, random.toLowerCase()],
    ["API_KEY=glaze", "glaze"],
    ["run --token glaze", "glaze"],
    ["join with abcdef.0123456789abcdef", "0123456789abcdef"],
    [`key AKIA${"A".repeat(16)}`, "AKIA"],
    [`as ghp_${"a".repeat(36)}`, "ghp_"],
    ["-----BEGIN PRIVATE KEY----- glaze", "glaze"],
    [`refused ${random}`, random],
    [`${"too cold ".repeat(32)}${random}`, random.slice(0, 6)],
  ])("are not repeated from %s", (text, secret) => {
    const log = klog(`failed: ${text}`) + klog(`admission webhook "a" denied the request: ${text}`);
    const found = diagnose(log);
    expect([found.diagnoses.length, found.otherErrors.length]).toEqual([1, 1]);
    expect(JSON.stringify(found)).not.toContain(secret);
  });

  it("are not repeated as a user's name", () => {
    expect(diagnose(denial({ user: random })).diagnoses[0].user).toBe("[redacted]");
  });

  it("are not seen in ordinary names", () => {
    const text =
      'Secret "kiln-tls" of *v1alpha1.HorizontalPodAutoscaler in pod kiln-6d7f8c9b5d-m4k2p: open /var/run/secrets/kubernetes.io/serviceaccount/token: denied';
    expect(messagesOf(klog(text))).toEqual([text]);
    const user = "system:serviceaccount:external-secrets:token-review-7";
    expect(diagnose(denial({ user })).diagnoses[0].user).toBe(user);
  });
});

describe("limits", () => {
  const many = (count, line) => Array.from({ length: count }, (_, index) => klog(line(word(index)))).join("");

  it("says when diagnoses were left out", () => {
    const { diagnoses, leftOut } = diagnose(many(201, (name) => denial({ resource: `${name}s` })));
    expect(diagnoses).toHaveLength(200);
    expect(leftOut).toEqual(["Only the first 200 distinct diagnoses are listed."]);
  });

  it("says when other errors were left out", () => {
    const { otherErrors, leftOut } = diagnose(many(21, (name) => `lost ${name}`));
    expect(otherErrors).toHaveLength(20);
    expect(leftOut).toEqual([expect.stringContaining("more other errors")]);
  });

  it("says when it stopped reading", () => {
    expect(diagnose("cannot ".repeat(500_000)).leftOut).toEqual([expect.stringContaining("first 50%")]);
  });

  it("refuses text past the limit", () => {
    expect(() => diagnose("a".repeat(MAX_LOG_BYTES + 1))).toThrow("more than 32 MB");
  });
});
