// The API server's 401 is the bare word "Unauthorized", which registries, clouds and proxies say as well.
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { ahead, behind, GAP, joined, loose } from "../pattern.js";

/** The word as the whole message of a Status, in the notation of any client, or at the end of a Go error. */
const AS_MESSAGE = behind(`(?:message|reason|\\berr|\\berror)${GAP}[:=(]${GAP}|(?<!\\b401|status|code):\\s?`);
const ENDS_THERE = ahead(String.raw`$|[\n"'\`,.)\]!]| (?:[EWI]\d{4} |\d{4}[-/]|HTTP response|\{")`);
const SAID_AGAIN = ahead(`[^\\n]{0,300}?${loose("reason")}${GAP}[:=]${GAP}${loose("Unauthorized")}`);

const OF_KUBERNETES =
  /kube|k8s|reflector|leaderelection|resource lock|\blease|\*v\d\w*\.[A-Z]|api ?server|server (?:api|group|version)|api group|"?status"?[:=] ?"?Failure|ApiException|\(401\)|Error from server|reconcil|\b(?:pod|node|namespace|secret|configmap|deployment|event)s?\b/i;
const OF_SOMETHING_ELSE =
  /registry|\bpull|\bimage|oauth|oidc|github\.com\/login|api\.github|gitlab|vault|grafana|elastic|s3\b|azure|amazonaws|googleapis|docker|helm repo|index\.yaml|rpc error/i;

function read(cursor: Cursor): Sighting[] {
  if (!joined(cursor.taken).startsWith("U") || !cursor.lookBack(AS_MESSAGE) || !cursor.peek(ENDS_THERE)) return [];
  const line = cursor.line();
  if (OF_SOMETHING_ELSE.test(line) || !OF_KUBERNETES.test(cursor.before(120) + line)) return [];
  cursor.take(SAID_AGAIN);
  return [{ kind: "unauthenticated", message: "Unauthorized" }];
}

export const unauthorized: Recogniser = { phrase: loose("Unauthorized"), read };
