import type { Hosts } from "./hosts.js";

export type Link = { name: string; url: URL } & ({ kind: "file" } | { kind: "gist"; id: string });

const ADDRESS = /https?:\/\/[^\s<>"'`()[\]|\\]{1,2000}/gi;
const ATTACHMENT = /^\/(?:user-attachments|[^/]+\/[^/]+)\/files\/\d+\/[^/]+\.(?:log|txt|json|gz|tgz|zip)$/i;
const GIST = /^(?:\/[\w-]+)?\/(?<id>[0-9a-f]{20,32})(?<rest>\/.*)?$/;

/** The attached logs and the gists that the texts link to, each once, in order. */
export function findLinks(texts: readonly string[], hosts: Hosts): Link[] {
  const links = new Map<string, Link>();
  for (const [address] of texts.flatMap((text) => [...text.matchAll(ADDRESS)])) {
    const url = URL.parse(withoutClosingPunctuation(address));
    const link = url && hosts.has(url.origin) ? linkAt(new URL(url.origin + url.pathname)) : undefined;
    if (link) links.set(link.kind === "gist" ? link.id : link.url.href, link);
  }
  return [...links.values()];
}

function withoutClosingPunctuation(address: string): string {
  let end = address.length;
  while (".,;:!?*_~".includes(address.charAt(end - 1))) end--;
  return address.slice(0, end);
}

function linkAt(url: URL): Link | undefined {
  if (ATTACHMENT.test(url.pathname)) return { kind: "file", name: fileName(url), url };
  const { id, rest = "" } = GIST.exec(gistPath(url))?.groups ?? {};
  if (!id) return undefined;
  if (/^\/raw(?:\/|$)/.test(rest)) return { kind: "file", name: fileName(url), url };
  const page = new URL(url.href.slice(0, url.href.length - rest.length));
  return { kind: "gist", name: `gist ${id.slice(0, 7)}`, url: page, id };
}

function gistPath({ hostname, pathname }: URL): string {
  if (hostname.startsWith("gist.")) return pathname;
  return pathname.startsWith("/gist/") ? pathname.slice("/gist".length) : "";
}

function fileName({ pathname }: URL): string {
  const name = pathname.split("/").findLast(Boolean) ?? "";
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
