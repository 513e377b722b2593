// What things are called decides nothing.
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  append,
  changed,
  chartRule,
  checkEdited,
  DEPLOYMENT,
  example,
  inReconcile,
  replace,
  VALUES,
} from "../support/example.js";
import { repoOf } from "../support/repo.js";

const WORDS = "grant rbac test log admin debug viewer example permission role namespace own operator e2e err".split(
  " ",
);

/** Each has a finding that once hung on a name. `zeta0` to `zeta5` are the names that change. */
const named = changed(
  example,
  replace("charts/demo/templates/rbac.yaml", "}}-operator", "}}-zeta1"),
  replace(DEPLOYMENT, "}}-operator", "}}-zeta2"),
  replace("internal/controller/cache_controller.go", "password", "zeta3"),
);
const FIXTURES = [
  changed(
    named,
    inReconcile("r.Delete(ctx, &corev1.Pod{})"),
    chartRule("", "pods", "delete", ".Values.zeta4.enabled"),
    append(VALUES, "zeta4: {enabled: false}"),
  ),
  changed(
    named,
    inReconcile('zeta5 := os.Getenv("MODE"); if zeta5 == "wipe" { r.Delete(ctx, &corev1.Pod{}) }'),
    append(VALUES, "# One of: keep, wipe\nzeta4: keep"),
    append(DEPLOYMENT, '          env: [{name: MODE, value: "{{ .Values.zeta4 }}"}]'),
  ),
  changed(
    named,
    inReconcile("if cache.Spec.Replicas > 1 { r.Delete(ctx, &corev1.Pod{}) }"),
    chartRule("", "pods", "delete", ".Values.zeta4"),
    append(VALUES, "zeta4: false"),
  ),
  changed(
    named,
    inReconcile(`if _, zeta5 := r.RESTMapper().RESTMapping(schema.GroupKind{}); zeta5 == nil { r.Delete(ctx, &corev1.Pod{}) }
    if zeta5 := r.Update(ctx, cache); zeta5 != nil { return ctrl.Result{}, zeta5 }`),
  ),
  changed(named, (repo) =>
    replace(
      "charts/demo/templates/rbac.yaml",
      /---[\s\S]*/.exec(repo.read("charts/demo/templates/rbac.yaml"))[0],
      "",
    )(repo),
  ),
];

async function findingsUnder(fixture, names) {
  const renamed = (text) => text.replace(/zeta(\d)/g, (_, index) => names[index]);
  const files = fixture.files.map((path) => [
    path.replace("charts/demo", `charts/${names[0]}`),
    renamed(fixture.read(path)),
  ]);
  const { findings } = await checkEdited(repoOf(Object.fromEntries(files)));
  return findings.map(({ severity, rule, affects, installs }) => [severity, rule, affects, installs.length]);
}

test.each(FIXTURES.map((fixture, index) => [index, fixture]))(
  "fixture %i has the same findings under any names",
  async (index, fixture) => {
    const expected = await findingsUnder(fixture, ["a", "b", "c", "d", "e", "f"]);
    expect(expected.length).toBeGreaterThan(1);
    const names = fc.uniqueArray(fc.constantFrom(...WORDS), { minLength: 6, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(names, async (chosen) => {
        expect(await findingsUnder(fixture, chosen)).toEqual(expected);
      }),
      {
        seed: 11 + index,
        numRuns: 5,
        endOnFailure: true,
        examples: [[["test", "admin", "log", "rbac", "grant", "debug"]], [["a", "b", "c", "d", "e", "err"]]],
      },
    );
  },
);
