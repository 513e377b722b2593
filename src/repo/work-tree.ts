import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { createRepo, type Repo } from "./repo.js";

export function openWorkTree(root: string): Repo {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith(".git/"));
  return createRepo(paths, (path) => readFileSync(join(root, path)));
}
