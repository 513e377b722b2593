import { gitBytes } from "./git.js";
import { notFound, Reply } from "./http.js";

/** Commits and files. */
export function contentRoutes(github) {
  const { remote } = github;
  const orNotFound = (read) => {
    try {
      return read();
    } catch {
      return notFound();
    }
  };
  const commit = (ref) => {
    const [sha, ...parents] = orNotFound(() => remote.git("rev-list", "--parents", "-1", ref, "--")).split(" ");
    const committer = { date: remote.git("log", "-1", "--format=%cI", sha) };
    return { sha, commit: { committer }, parents: parents.map((parent) => ({ sha: parent })) };
  };
  return {
    "GET /repos/:owner/:repo": ({ params }) => ({
      full_name: `${params.owner}/${params.repo}`,
      default_branch: "main",
    }),
    "GET /repos/:owner/:repo/git/matching-refs/*ref": ({ params }) =>
      (remote.git("for-each-ref", "--format=%(refname)").match(/.+/g) ?? [])
        .filter((ref) => ref.startsWith(`refs/${params.ref}`))
        .map((ref) => ({ ref })),
    "GET /repos/:owner/:repo/commits/*ref": ({ params }) => commit(params.ref),
    "GET /repos/:owner/:repo/compare/*range": ({ params }) => ({
      merge_base_commit: commit(orNotFound(() => remote.git("merge-base", ...params.range.split("...")))),
    }),
    "GET /repos/:owner/:repo/contents/*path": ({ params, url }) => {
      const content = orNotFound(() => remote.read(url.searchParams.get("ref") ?? "main", params.path));
      return { type: "file", path: params.path, encoding: "base64", content: Buffer.from(content).toString("base64") };
    },
    "GET /repos/:owner/:repo/git/trees/:sha": ({ params }) => ({
      truncated: false,
      tree: orNotFound(() => remote.git("ls-tree", "-r", "-z", params.sha))
        .split("\0")
        .filter(Boolean)
        .map((record) => /^(?<mode>\d+) (?<type>\w+) (?<sha>\w+)\t(?<path>.*)$/s.exec(record).groups),
    }),
    "GET /repos/:owner/:repo/git/blobs/:sha": ({ params }) => ({
      encoding: "base64",
      content: orNotFound(() => gitBytes(remote.dir, ["cat-file", "blob", params.sha])).toString("base64"),
    }),
    "GET /repos/:owner/:repo/tarball/*ref": ({ params }) =>
      new Reply(302, undefined, { location: `${github.url}/codeload/${commit(params.ref).sha}` }),
    "GET /codeload/:sha": ({ params }) =>
      new Reply(200, gitBytes(remote.dir, ["archive", "--format=tar.gz", `--prefix=repo-${params.sha}/`, params.sha])),
  };
}
