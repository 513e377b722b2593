import { createRepo } from "../../src/repo/repo.js";

/** A repository held in memory, from paths to contents. */
export const repoOf = (files: Record<string, string>) =>
  createRepo(Object.keys(files), (path) => Buffer.from(files[path]));
