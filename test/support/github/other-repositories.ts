import { createRemote, gitBytes } from "./git.js";
import { notFound, Reply } from "./http.js";

/**
 * Routes for the server's other repositories, by `owner/name`. Each has `tags`, the files that each release changes, and
 * may be `private`. The token can read them all.
 */
export const otherRepositories = (repositories) => (github) => {
  const remotes = new Map();
  for (const [name, { tags }] of Object.entries(repositories)) {
    const remote = createRemote(github.temporaryFolder());
    for (const [index, [tag, files]] of Object.entries(tags).entries()) {
      remote.git("tag", tag, remote.commit("main", files, index === 0 ? null : "main"));
    }
    remotes.set(name, remote);
  }
  remotes.set(github.repository, github.remote);
  const remoteOf = ({ owner, repo }) => remotes.get(`${owner}/${repo}`) ?? notFound();
  const shaOf = (params) => {
    try {
      return remoteOf(params).sha(params.ref);
    } catch {
      return notFound();
    }
  };
  return {
    "GET /repos/:owner/:repo": ({ params }) =>
      remoteOf(params) && {
        default_branch: "main",
        private: repositories[`${params.owner}/${params.repo}`]?.private ?? false,
      },
    "GET /repos/:owner/:repo/tarball/*ref": ({ params }) =>
      new Reply(302, undefined, { location: `${github.url}/codeload/${params.owner}/${params.repo}/${shaOf(params)}` }),
    "GET /codeload/:owner/:repo/:sha": ({ params }) =>
      new Reply(200, gitBytes(remoteOf(params).dir, ["archive", "--format=tar.gz", "--prefix=top/", params.sha])),
  };
};
