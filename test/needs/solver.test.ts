import { expect, test } from "vitest";
import { all, any, unproven } from "../../src/analysis/conditions/condition.js";
import { Solver } from "../../src/analysis/conditions/solver.js";

test("a condition whose parts are shared sixty levels deep is solved", () => {
  let condition = unproven("reach", "not followed");
  for (let level = 0; level < 60; level++) {
    const shared = all([condition, unproven("reach", "not followed")]);
    condition = any([shared, all([shared, unproven("reach", "nor this")])]);
  }
  expect(new Solver(() => []).solve(condition).outcome.unproven).toMatchObject([{ why: "not followed" }]);
});
