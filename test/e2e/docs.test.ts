import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { rolecall } from "../support/cli.js";
import { PROJECT } from "../support/folder.js";

const read = (page: string) => readFileSync(join(PROJECT, page), "utf8");

const PAGES = ["README.md", ...readdirSync(join(PROJECT, "docs")).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("links between pages lead somewhere", () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const leads = existsSync(join(PROJECT, target)) && (!anchor || anchorsOf(target).includes(anchor));
      return leads ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test.each([
  ["docs/first-day.md", "check"],
  ["docs/permissions.md", "permissions"],
])("the sample in %s is what `%s` prints", async (page, command) => {
  const { stdout } = await rolecall([command, join(PROJECT, "examples/demo-operator")]);
  const [, sample] = /```(?:text|console)\n(?:\$ .*\n)?(.*?)```/s.exec(read(page));
  for (const line of sample.split("\n")) expect(stdout).toContain(line.replace(/ ?…$/, ""));
});
