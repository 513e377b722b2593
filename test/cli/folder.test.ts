import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { select } from "../../src/cli/selection.js";
import { checkFolder } from "../../src/commands/check/folder.js";
import { fixFolder } from "../../src/commands/fix/index.js";
import { CHART_ROLE, CONTROLLER, findingsOf } from "../support/example.js";
import { exampleOperator } from "../support/folder.js";

test("the base is where the branch left, so what was mended since is not blamed on it or granted", async () => {
  const folder = exampleOperator().commit();
  folder.git("branch", "work");
  folder.replace(CHART_ROLE, "[get, list]", "[get, list, watch]").commit().git("checkout", "--quiet", "work");
  folder.replace(CONTROLLER, "\tpassword := ", "\t// A comment.\n\tpassword := ");
  const { changed, report } = await fixFolder(folder.dir, { base: "main" });
  expect(changed).toEqual([]);
  expect(report.findings.map(({ status }) => status)).toEqual(["existing", "existing"]);

  const exact = await checkFolder(folder.dir, { base: "main", isExactBase: true });
  expect(findingsOf(exact.report)).toContain("new error missing-permission secrets");
});

test("a base that shares no history with the branch is used as it is, and that is said", async () => {
  const folder = exampleOperator().commit();
  folder.git("checkout", "--quiet", "--orphan", "other");
  folder.write({ "README.md": "Hello" }).commit();
  const told = [];
  const { report } = await checkFolder(folder.dir, { base: "main", onProgress: (message) => told.push(message) });
  expect(report.skipped).toBeDefined();
  expect(told).toEqual([expect.stringContaining("no merge base of main and HEAD")]);
});

test("with no folder named, it reads the repository, or the nearest folder with a config", async () => {
  const { dir, write } = exampleOperator().write({ ".gitignore": "tmp\n", "tmp/a": "" }).commit();
  const start = process.cwd();
  onTestFinished(() => process.chdir(start));
  const from = async (folder, named = undefined) => {
    process.chdir(join(dir, folder));
    const selected = await select(named, { install: ["."] });
    return [resolve(selected.dir), resolve(selected.dir, selected.options.installs[0])];
  };
  expect(await from("charts/demo")).toEqual([dir, join(dir, "charts/demo")]);
  expect((await from("charts/demo", "."))[0]).toBe(join(dir, "charts/demo"));
  expect((await from("tmp"))[0]).toBe(join(dir, "tmp"));
  write({ "charts/.github/rolecall.yml": "" });
  expect((await from("charts/demo"))[0]).toBe(join(dir, "charts"));
});
