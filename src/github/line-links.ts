import type { LinkTo } from "../report/markdown-finding.js";

/** Links to lines at a commit. `page` is the repository's, and `prefix` the checked folder from its root. Other repositories are on the same server. */
export function lineLinks(page: string, commit: string, prefix = ""): LinkTo {
  const server = page.split("/").slice(0, -2).join("/");
  return ({ path, line, repository }) =>
    repository
      ? `${server}/${encodePath(`${repository.name}/blob/${repository.ref}/${path}`)}#L${line}`
      : `${page}/blob/${commit}/${encodePath(prefix + path)}#L${line}`;
}

/** Stricter than `encodeURI`, which lets through the parenthesis that ends a Markdown link. */
function encodePath(path: string): string {
  return path.replace(/[^\w./-]+/g, (found) => Buffer.from(found).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
