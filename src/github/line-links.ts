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

/** The address of the docs of the Action that is running. Undefined for one that is run from a local folder. */
export function docsLink(server: string, repository: string | undefined, ref: string | undefined): string | undefined {
  return repository && ref ? `${server}/${encodePath(`${repository}/blob/${ref}/docs`)}` : undefined;
}
