import { expect, test } from "vitest";
import {
  CHART_ROLE,
  endpointsRule,
  FORGETS_WATCH,
  hostOperator,
  OPERATOR,
  OVERLAY,
  OVERLAY_ROLE,
  role,
} from "../support/hosted-operator.js";

/** Everything that a reader of the pull request sees, without markers and commit ids. */
function page(pull) {
  const parts = [
    ...pull.reviews.map(({ body }) => ["review", body]),
    ...pull.reviewComments().map(({ path, line, body }) => [`${path}:${line ?? "outdated"}`, body]),
    ...pull.comments().map(({ body }) => ["summary", body]),
  ];
  return parts
    .map(([place, body]) => `=== ${place}\n${body.replace(/^<!--.*\n/, "")}\n`)
    .join("\n")
    .replace(/\b[0-9a-f]{40}\b|(?<=as of )[0-9a-f]{7}/g, "COMMIT");
}

test("a pull request from opening to regression", async () => {
  const { github, runOn } = await hostOperator({ files: { ...OPERATOR, ...OVERLAY } });
  const pull = github.openPull({ ...FORGETS_WATCH, [OVERLAY_ROLE]: role(endpointsRule()) });
  const step = async (name, code) => {
    const run = await runOn(pull);
    expect(run.code, run.log).toBe(code);
    await expect(page(pull)).toMatchFileSnapshot(`life-cycle/${name}.txt`);
  };

  await step("1-opened", 1);

  const writes = github.writes().length;
  await step("1-opened", 1);
  expect(github.writes()).toHaveLength(writes);

  pull.applySuggestions(pull.suggestions().filter(({ path }) => path === CHART_ROLE));
  expect(pull.read(CHART_ROLE)).toBe(role(endpointsRule("get, list, watch")));
  await step("2-partly-fixed", 1);

  pull.applySuggestions();
  expect(pull.read(OVERLAY_ROLE)).toBe(role(endpointsRule("get, list, watch")));
  await step("3-fixed", 0);

  pull.push({ [CHART_ROLE]: role(endpointsRule()) });
  await step("4-regressed", 1);

  expect(github.requests.filter(({ route, status }) => status >= 400 && route !== "GET /user")).toEqual([]);
});
