import { expect, test } from "vitest";
import { repoFromEntries } from "../../src/repo/entries.js";

test("a hundred thousand dangling symlinks are passed over, and one to a folder is followed", () => {
  const entries = new Map(
    Array.from({ length: 100_000 }, (_, at) => [`links/${at}`, { type: "link", target: `gone${at}` }]),
  );
  entries
    .set("real/deep/file", { type: "file", load: () => Buffer.from("") })
    .set("alias", { type: "link", target: "real" });
  expect(repoFromEntries(entries).files).toEqual(["alias/deep/file", "real/deep/file"]);
});
