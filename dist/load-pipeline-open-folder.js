import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  commitOf,
  openGitRef
} from "./lib-repo-blobs.js";
import {
  openWorkTree
} from "./lib-repo-work-tree.js";
import {
  readGitStatus,
  tagsOf,
  tryGit
} from "./lib-repo-disk.js";
import {
  modulePathOf
} from "./lib-repo-conventions.js";
import "./lib-repo-entries.js";
import "./lib-repo-limits.js";
import {
  exists,
  isWithin,
  overlay
} from "./lib-repo-repo.js";
import {
  memoize
} from "./lib-model-memoize.js";
import {
  unique
} from "./lib-model-collections.js";
import {
  loadConfig
} from "./lib-config-load.js";
import "./lib-model-decode.js";
import "./lib-yaml.js";
import "./lib-model-diagnosis.js";
import "./lib-repo-others.js";
import "./lib-fastest-levenshtein.js";
import {
  code
} from "./lib-model-install.js";
import "./lib-model-finding.js";
import {
  InputError
} from "./lib-model-errors.js";
import "./lib-runtime.js";

// src/pipeline/open-folder.ts
import { posix as posix2, relative, resolve as resolve2, sep } from "node:path";

// src/repo/checkouts.ts
import { basename, posix, resolve } from "node:path";
function openCheckouts({ code: dirs = [], codeRef, charts = [] }) {
  if (codeRef !== void 0 && dirs.length === 0) {
    throw new InputError(`${code("--code-ref")} needs ${code("--code")}, the checkout that has the ref.`);
  }
  return { code: dirs.map((dir) => openCode(dir, codeRef)), charts: charts.map(openCharts), opened: /* @__PURE__ */ new Set() };
}
function namesOf(dir, files) {
  const remote = ask(dir, "config", "--get", "remote.origin.url");
  const hosted = remote && /^(?:\w+:\/\/[^/]+\/|[^/:]+:)(?:.*\/)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote)?.[1];
  const module = modulePathOf(files)?.split("/").slice(-2).join("/");
  const folder = basename(resolve(dir));
  const known = [hosted, module].flatMap((name) => name || []);
  return { name: known[0] ?? folder, aliases: unique([...known, folder].map((name) => posix.basename(name))) };
}
function openCode(dir, ref) {
  const tree = openWorkTree(dir);
  if (!commitOf(dir, "HEAD")) throw new InputError(`The code in ${dir} is not a git checkout, so it has no versions.`);
  const { name, aliases } = namesOf(dir, tree);
  const at = (shown, revision) => ({
    repository: { name, ref: shown },
    files: openGitRef(dir, revision)
  });
  if (ref !== void 0) {
    if (!commitOf(dir, ref))
      throw new InputError(`The code in ${dir} has no ref ${code(ref)}. Check the name, or fetch it first.`);
    const pinned = at(ref, ref);
    return { name, aliases, atTag: async () => pinned };
  }
  const tags = new Set(tagsOf(dir));
  const atTag = memoize((tag) => at(tag, `refs/tags/${tag}`));
  return {
    name,
    aliases,
    async atTag(wanted) {
      const tag = wanted.find((each) => tags.has(each));
      return tag === void 0 ? void 0 : atTag(tag);
    }
  };
}
function openCharts(dir) {
  const files = openWorkTree(dir);
  const isRoot = ask(dir, "rev-parse", "--show-prefix") === "";
  const name = isRoot ? namesOf(dir, files).name : basename(resolve(dir));
  return { repository: { name, ref: "HEAD" }, files };
}
var ask = (dir, ...args) => tryGit(dir, args)?.toString().trim();

// src/pipeline/open-folder.ts
function openWithNamed(dir, named, status, checkouts = {}) {
  const plain = openWorkTree(dir, [], status);
  const configured = loadConfig(plain).installs.flatMap(({ path, values }) => [path, ...values]);
  const include = [...named, ...configured].filter((path) => !exists(plain, path));
  const tree = include.length > 0 ? openWorkTree(dir, include, status) : plain;
  const { code: code2 = [], charts = [] } = checkouts;
  const nested = [...code2, ...charts].map((other) => relative(resolve2(dir), resolve2(other)).replaceAll(sep, "/"));
  const withoutOthers = (repo) => {
    const theirs = repo.files.filter((path) => nested.some((folder) => isWithin(path, folder)));
    return theirs.length > 0 ? overlay(repo, new Map(theirs.map((path) => [path, void 0]))) : repo;
  };
  const withUntracked = (repo) => {
    const { index } = status ?? readGitStatus(dir);
    if (index.length === 0) return repo;
    const untracked = [...named, ...configured].map((path) => posix2.normalize(path).replace(/\/(Chart\.yaml)?$/, "")).filter((folder) => !exists(repo, folder) && !index.some(({ path }) => isWithin(path, folder)));
    const copies = tree.files.filter((path) => untracked.some((folder) => isWithin(path, folder)));
    return copies.length > 0 ? overlay(repo, new Map(copies.map((path) => [path, tree.bytes(path)]))) : repo;
  };
  const aliases = charts.length > 0 ? namesOf(dir, tree).aliases : void 0;
  return {
    tree: withoutOthers(tree),
    others: { ...openCheckouts(checkouts), aliases },
    at: (base) => withoutOthers(withUntracked(typeof base === "string" ? openGitRef(dir, base, include, status) : base))
  };
}
export {
  openWithNamed
};
