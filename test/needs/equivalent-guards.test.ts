import fc from "fast-check";
import { expect, test } from "vitest";
import { analysisOf } from "../support/go-operator.js";

const DROP = "r.Delete(context.TODO(), &corev1.Pod{})";
const CODE = `import "example.org/foreign"\nimport "sync/atomic"\nvar tidy = flag.Bool("tidy", false, "")`;
const TESTS = ["*tidy", 'os.Getenv("TIDY") != ""', 'foreign.Enabled("tidy")'];

/** Each turns a test into one that means the same, with the declarations that this takes. */
const REWRITES = [
  (test) => [`!!(${test})`],
  (test) => [`(${test}) && true`],
  (test) => [`(${test}) == true`],
  (test) => [`false != (${test})`],
  (test, n) => [`on${n}()`, `func on${n}() bool { return ${test} }`],
  (test, n) => [`!off${n}()`, `func off${n}() bool { if ${test} { return false }; return true }`],
  (test, n) => [`same${n}(${test})`, `func same${n}(on bool) bool { return on }`],
  (test, n) => [
    `check${n}() == nil`,
    `func check${n}() error { if !(${test}) { return fmt.Errorf("off") }; return nil }`,
  ],
  (test, n) => [`part${n}() != nil`, `func part${n}() *struct{} { if ${test} { return &struct{}{} }; return nil }`],
  (test, n) => [`lock${n}() == nil`, `func lock${n}() *struct{} { if ${test} { return nil }; return &struct{}{} }`],
  (test, n) => [`len(list${n}()) > 0`, `func list${n}() (all []int) { if ${test} { all = append(all, 1) }; return }`],
  (test, n) => [
    `mode${n}() == "on"`,
    `func mode${n}() string { mode := "on"; if !(${test}) { mode = "off" }; return mode }`,
  ],
  (test, n) => [
    `!load${n}().skip`,
    `type o${n} struct{ skip bool }\nfunc load${n}() *o${n} { o := &o${n}{}; if !(${test}) { o.skip = true }; return o }`,
  ],
  (test, n) => [`kept${n}()`, `func kept${n}() bool { var on atomic.Bool; on.Store(${test}); return on.Load() }`],
];

const FORMS = [
  (test) => `if ${test} { ${DROP} }`,
  (test) => `if !(${test}) { return }; ${DROP}`,
  (test) => `if !(${test}) { } else { ${DROP} }`,
  (test) => `switch { case !(${test}): return }; ${DROP}`,
  (test) => `switch { case ${test}: default: return }; ${DROP}`,
  (test) => `for ${test} { ${DROP}; break }`,
  (test) => `for range []int{1} { if !(${test}) { continue }; ${DROP} }`,
  (test) => `drop := func() { ${DROP} }; if ${test} { drop() }`,
  (test) => `drop := func() {}; if ${test} { drop = func() { ${DROP} } }; drop()`,
  (test) => `drop := func() { ${DROP} }; if !(${test}) { drop = func() {} }; drop()`,
  (test) => `if !(${test}) { goto end }; ${DROP}\nend:\nreturn`,
];

async function loudness(body, code) {
  const { detections } = await analysisOf({
    reconcile: "r.tidyUp()",
    code: `${code}\nfunc (r *Reconciler) tidyUp() { ${body} }`,
  });
  return Math.max(0, ...detections.map(({ severity }) => ["note", "warning", "error"].indexOf(severity)));
}

test("rewriting a guard, or moving it behind helpers, never raises a severity", async () => {
  const plain = await Promise.all(TESTS.map((each) => loudness(FORMS[0](each), CODE)));
  expect(plain).toEqual([1, 1, 0]);
  const rewrites = fc.array(fc.constantFrom(...REWRITES), { maxLength: 3 });
  const property = fc.asyncProperty(
    fc.nat(TESTS.length - 1),
    rewrites,
    fc.constantFrom(...FORMS),
    async (index, steps, form) => {
      let [guard, code] = [TESTS[index], CODE];
      for (const [n, rewrite] of steps.entries()) {
        const [rewritten, declarations = ""] = rewrite(guard, n);
        [guard, code] = [rewritten, `${code}\n${declarations}`];
      }
      expect(await loudness(form(guard), code), `${code}\n${form(guard)}`).toBeLessThanOrEqual(plain[index]);
    },
  );
  await fc.assert(property, { seed: 21, numRuns: 120 });
});
