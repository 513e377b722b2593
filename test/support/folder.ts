import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
const GIT_IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.com"];

/** A new folder on disk, with the means to edit and commit it. It is removed when the run ends. */
export function folderOf(files = {}) {
  const dir = fs.mkdtempSync(join(inject("scratch"), "folder-"));
  const git = (...args) =>
    execFileSync("git", [...GIT_IDENTITY, ...args], { cwd: dir, env: GIT_ENV, encoding: "utf8", stdio: "pipe" }).trim();
  const place = (path) => {
    fs.mkdirSync(dirname(join(dir, path)), { recursive: true });
    return join(dir, path);
  };
  const folder = {
    dir,
    git,
    read: (path) => fs.readFileSync(join(dir, path), "utf8"),
    write(changes) {
      for (const [path, content] of Object.entries(changes)) fs.writeFileSync(place(path), content);
      return folder;
    },
    replace(path, from, to) {
      if (!folder.read(path).includes(from)) throw new Error(`${path} does not hold ${from}`);
      return folder.write({ [path]: folder.read(path).replace(from, () => to) });
    },
    link(path, target) {
      fs.symlinkSync(target, place(path));
      return folder;
    },
    move(from, to) {
      fs.renameSync(join(dir, from), place(to));
      return folder;
    },
    remove(path) {
      fs.rmSync(join(dir, path), { recursive: true });
      return folder;
    },
    applyPatch(patch) {
      execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd: dir, env: GIT_ENV, input: patch, stdio: "pipe" });
      return folder;
    },
    commit() {
      git("init", "--quiet", "--initial-branch=main");
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message=change");
      return folder;
    },
  };
  return folder.write(files);
}

/** A copy of the example operator. */
export function exampleOperator() {
  const folder = folderOf();
  fs.cpSync(join(PROJECT, "examples/demo-operator"), folder.dir, { recursive: true });
  return folder;
}
