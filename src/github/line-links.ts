import type { LinkTo } from "../report/markdown-finding.js";

/** Links to lines at a commit. `page` is the repository's, and `prefix` the checked folder from its root. */
export function lineLinks(page: string, commit: string, prefix = ""): LinkTo {
  return ({ path, line }) => `${page}/blob/${commit}/${encodePath(prefix + path)}#L${line}`;
}

/** Stricter than `encodeURI`, which lets through the parenthesis that ends a Markdown link. */
function encodePath(path: string): string {
  return path.replace(/[^\w./-]+/g, (found) => Buffer.from(found).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
