// What client-go tells about a request whose answer it could not read.
import type { Cursor } from "../cursor.js";
import { splitResource, verbOf } from "../names.js";
import { ahead, behind, GAP, joined, loose } from "../pattern.js";

const REQUEST_LINE = ahead(
  `\\s?\\(\\s?(${loose("get", "post", "put", "patch", "delete")})\\s([a-z][\\w\\n.-]{0,253})(?: ([^\\s()]{1,253}))?\\s?\\)`,
);

/** Reads `(get deployments.apps web)`. */
export function takeRequestLine(cursor: Cursor) {
  const [, method, resource, name] = cursor.take(REQUEST_LINE) ?? [];
  return method && resource ? { method: verbOf(method), ...splitResource(resource), name } : undefined;
}

const INFORMER = behind(
  `${loose("failed to")}${GAP}(${loose("watch", "list")})${GAP}(?:((?:[^\\s:]|\\n|, ){1,253})\\s?:|err=|error"?[:=])${GAP}`,
);

/** Reads `Failed to watch *v1.Pod:` before the phrase. */
export function informerBefore(cursor: Cursor): { verb: string; objectKind?: string } | undefined {
  const [, verb, type = ""] = cursor.lookBack(INFORMER) ?? [];
  if (!verb) return undefined;
  const kind = /[.=]([A-Z]\w*)$/.exec(joined(type))?.[1];
  return {
    verb: verbOf(verb),
    objectKind: kind === "Unstructured" || kind === "PartialObjectMetadata" ? undefined : kind,
  };
}
