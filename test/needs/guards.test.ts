import { expect, test } from "vitest";
import { analysisOf } from "../support/go-operator.js";

const DROP = "r.Delete(ctx, &corev1.Pod{})";
const LIBRARY = 'import "example.org/switches"';

test.each([
  ["nothing", DROP, undefined],
  ["an error check", `if err := r.Get(ctx, key, widget); err != nil { return ctrl.Result{}, err }; ${DROP}`, undefined],
  ["a loop over a table", `for range []string{"a", "b"} { ${DROP} }`, undefined],
  ["an object's field", `if widget.Spec.Exposed { ${DROP} }`, "content"],
  [
    "an earlier return on an object's field",
    `if widget.Spec.Mode == "off" { return ctrl.Result{}, nil }; ${DROP}`,
    "content",
  ],
  ["a library's answer", `if switches.On("tidy") { ${DROP} }`, "unfollowed"],
  ["both", `if widget.Spec.Exposed && switches.On("tidy") { ${DROP} }`, "unfollowed"],
  ["either", `if widget.Spec.Exposed || switches.On("tidy") { ${DROP} }`, "content"],
  [
    "a test on one of two ways to it",
    `tidy := func() { ${DROP} }; tidy(); if switches.On("tidy") { tidy() }`,
    undefined,
  ],
])("the guard of a call behind %s", async (_, reconcile, guard) => {
  const [{ needs }] = (await analysisOf({ reconcile, code: LIBRARY })).runs;
  expect(needs.filter(({ resource }) => resource === "pods").map((need) => need.guard)).toEqual([guard]);
});
