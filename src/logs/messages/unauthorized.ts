// The API server's 401 is the bare word "Unauthorized", which registries, clouds and proxies say as well.
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { ahead, behind, GAP, loose } from "../pattern.js";

/** The word as the whole message of a Status, in the notation of any client, or at the end of a Go error. */
const AS_MESSAGE = behind(`(?:message|reason|\\berr|\\berror)${GAP}[:=(]${GAP}|(?<!\\b401|status|code)\\s?:\\s?`);
const ENDS_THERE = ahead(String.raw`$|[\n"'\`,.)\]!]| (?:[EWI]\d{4} |\d{4}[-/]|HTTP response|\{"|\w+=)`);
const AS_STATUS_LINE = behind(`\\b401[\\s:,(]{1,3}`);
const SAID_AGAIN = ahead(`${GAP},${GAP}${loose("reason")}${GAP}[:=]${GAP}${loose("Unauthorized")}`);

const OF_THE_API =
  /\/api\/v1\/(?:namespaces|nodes|pods)|\/apis\/|kubernetes\.default|KubernetesClient|kube-?apiserver|:6443\b/i;
const OF_KUBERNETES =
  /kube|k8s|[EWF]\d{4} \d\d:|resource lock|\blease|\*v\d\w*\.[A-Z]|api ?server|server (?:api|group|version)|api group|status\W{1,4}Failure|ApiException|Error from server|reconcil|controller|start manager|\b(?:pod|node|namespace|secret|configmap|deployment|event)s?\b/i;
const OF_SOMETHING_ELSE =
  /registry|\bpull|\bimage|oauth|api\.github|gitlab|\bvault\b|grafana api|azure\.com|amazonaws|googleapis|docker|helm repo|index\.yaml|rpc error/i;

/** Terraform names the resource after the error. */
const OF_TERRAFORM = ahead(
  String.raw`\s(?:on\s[^]{1,200}?\sin\s(?:resource|data)\s"|with\s[\w."[\]-]{0,200}?)kubernetes_`,
);

function read(cursor: Cursor): Sighting[] {
  if (!cursor.taken.startsWith("U")) return [];
  if (cursor.peek(OF_TERRAFORM)) return [{ kind: "unauthenticated", message: "Unauthorized" }];
  const isMessage = cursor.lookBack(AS_MESSAGE) && cursor.peek(ENDS_THERE);
  if (!isMessage && !cursor.lookBack(AS_STATUS_LINE)) return [];
  const nearby = cursor.nearby();
  if (!OF_THE_API.test(nearby) && (!isMessage || !OF_KUBERNETES.test(nearby) || OF_SOMETHING_ELSE.test(cursor.line())))
    return [];
  cursor.take(SAID_AGAIN);
  return [{ kind: "unauthenticated", message: "Unauthorized" }];
}

export const unauthorized: Recogniser = { phrase: loose("Unauthorized"), read };
