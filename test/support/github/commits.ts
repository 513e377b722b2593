// Git's database, branches and collaborators, with the fields and statuses of GitHub's OpenAPI description.
import { join } from "node:path";
import { gitBytes } from "./git.js";
import { notFound, page, Refusal, Reply } from "./http.js";

const MODES = ["100644", "100755", "040000", "160000", "120000"];

const invalid = (message) => {
  throw new Refusal(422, message);
};

export function commitRoutes(github) {
  const { remote } = github;
  const resolve = (name) => {
    try {
      return remote.git("rev-parse", "--verify", "--quiet", name);
    } catch {
      return undefined;
    }
  };
  const commitOf = (sha) => ({
    sha: resolve(`${sha}^{commit}`) ?? notFound(),
    author: { name: "test", email: "test@example.com" },
    tree: { sha: resolve(`${sha}^{tree}`) },
    parents: remote
      .git("rev-parse", `${sha}^@`)
      .split("\n")
      .filter(Boolean)
      .map((parent) => ({ sha: parent })),
  });
  const refOf = (ref) => ({
    ref: `refs/${ref}`,
    object: { type: "commit", sha: resolve(`refs/${ref}`) ?? notFound() },
  });
  const mayPush = ({ token }) => {
    if (token.contents === "read") throw new Refusal(403, "Resource not accessible by integration");
  };
  return {
    "GET /repos/:owner/:repo/collaborators/:username/permission": ({ params }) => {
      const role = github.collaborators[params.username] ?? "read";
      return { permission: { maintain: "write", triage: "read" }[role] ?? role, role_name: role };
    },
    "GET /repos/:owner/:repo/branches/*branch": ({ params: { branch } }) => ({
      name: branch,
      commit: { sha: refOf(`heads/${branch}`).object.sha },
      protected: github.protectedBranches.includes(branch) || branch in github.rules,
      protection: { enabled: github.protectedBranches.includes(branch) },
    }),
    "GET /repos/:owner/:repo/rules/branches/*branch": (request) =>
      page(
        request,
        (github.rules[request.params.branch] ?? []).map((type) => ({ type })),
      ),
    "GET /repos/:owner/:repo/activity": (request) =>
      page(
        request,
        github.pushes.filter(({ ref }) => ref === request.url.searchParams.get("ref")),
      ),
    "GET /repos/:owner/:repo/commits": (request) => {
      const log = remote.git("log", "-z", "--format=%H %P%n%B", request.url.searchParams.get("sha"));
      const commits = log
        .split("\0")
        .filter(Boolean)
        .map((entry) => {
          const [header, ...message] = entry.split("\n");
          const [sha, ...parents] = header.trim().split(" ");
          return { sha, parents: parents.map((parent) => ({ sha: parent })), commit: { message: message.join("\n") } };
        });
      return page(request, commits);
    },
    "GET /repos/:owner/:repo/git/ref/*ref": ({ params }) => refOf(params.ref),
    "GET /repos/:owner/:repo/git/commits/:sha": ({ params }) => commitOf(params.sha),
    "POST /repos/:owner/:repo/git/trees": (request) => {
      mayPush(request);
      const { base_tree, tree } = request.body;
      const env = { GIT_INDEX_FILE: join(github.temporaryFolder(), "index") };
      const git = (args, input = undefined) => gitBytes(remote.dir, args, input, env).toString().trim();
      if (base_tree) git(["read-tree", resolve(`${base_tree}^{tree}`) ?? invalid("base_tree is not a valid tree oid")]);
      for (const { path, mode, sha, content } of tree) {
        if (!MODES.includes(mode)) invalid("Must supply a valid tree.mode");
        if ((sha === undefined) === (content === undefined)) invalid("Must supply either tree.sha or tree.content");
        git([
          "update-index",
          "--add",
          "--cacheinfo",
          mode,
          sha ?? git(["hash-object", "-w", "--stdin"], content),
          path,
        ]);
      }
      return new Reply(201, { sha: git(["write-tree"]) });
    },
    "POST /repos/:owner/:repo/git/commits": (request) => {
      mayPush(request);
      const { message, tree, parents = [] } = request.body;
      if (!message || !resolve(`${tree}^{tree}`)) invalid("Validation Failed");
      const sha = remote.git("commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent]), "-m", message);
      return new Reply(201, commitOf(sha));
    },
    "POST /repos/:owner/:repo/git/refs": (request) => {
      mayPush(request);
      const { ref, sha } = request.body;
      if (github.rules[ref.replace("refs/heads/", "")]?.includes("creation"))
        invalid("Repository rule violations found");
      if (resolve(ref)) invalid("Reference already exists");
      remote.git("update-ref", ref, resolve(`${sha}^{commit}`) ?? invalid("Object does not exist"));
      return new Reply(201, refOf(ref.replace("refs/", "")));
    },
    "POST /repos/:owner/:repo/pulls": (request) => {
      mayPush(request);
      const { head, base, title, body } = request.body;
      const isOpen = github.pulls.some(({ branch, state }) => branch === head && state === "open");
      if (isOpen || ![head, base].every((branch) => resolve(`refs/heads/${branch}`))) invalid("Validation Failed");
      return new Reply(201, Object.assign(github.openPull(undefined, { branch: head }), { title, body }).describe());
    },
    "PATCH /repos/:owner/:repo/git/refs/*ref": (request) => {
      mayPush(request);
      const { params, body } = request;
      const old = resolve(`refs/${params.ref}`) ?? invalid("Reference does not exist");
      if (github.protectedBranches.includes(params.ref.replace("heads/", "")))
        invalid("Protected branch update failed");
      if (!body.force && remote.git("merge-base", old, body.sha) !== old) invalid("Update is not a fast forward");
      remote.git("update-ref", `refs/${params.ref}`, body.sha);
      github.recordPush(params.ref.replace("heads/", ""), body.sha);
      return refOf(params.ref);
    },
  };
}
