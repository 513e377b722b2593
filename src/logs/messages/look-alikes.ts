// Refusals that often say "forbidden", and that no role can mend.
import type { DiagnosisKind } from "../../model/diagnosis.js";
import type { Recogniser } from "../cursor.js";
import { ahead, behind, GAP, joined, loose, QUOTE } from "../pattern.js";
import { quoteMessage } from "./context.js";

/** `before` and `after` tell the server's use of a phrase from a reporter's. A group in `after` is a namespace. */
function lookAlike(kind: DiagnosisKind, phrase: string, { before = "", after = "" } = {}): Recogniser {
  const leading = behind(before);
  const trailing = ahead(after);
  return {
    phrase,
    read(cursor) {
      const match = cursor.lookBack(leading) && cursor.take(trailing);
      if (!match) return [];
      return [{ kind, namespaces: match[1] ? [joined(match[1])] : undefined, message: quoteMessage(cursor) }];
    },
  };
}

const NAME = `(?:\\s?${QUOTE}[^"'\`]{1,253}${QUOTE}\\s?|\\s[^\\s"'\`]{1,253}\\s)`;
const AFTER_COLON = `[:"\`]${GAP}`;
/** A webhook's own reason is no second diagnosis. */
const NOT_A_WEBHOOKS = "(?<!denied the request:[^\\n]{0,300})";
/** A webhook that passes on a refusal of its own request has no objection to the object. */
const NOT_RELAYED = `(?![^\\n]{0,300}${loose("is forbidden: User system:serviceaccount:")})`;
const NOT_FOUND = `${NAME}${loose("not found")}`;

/** It denies before RBAC is asked, in RBAC's words and with this added. */
export const GKE_AUTHORIZER = loose("GKE Autopilot authz", "GKE Warden authz");

export const lookAlikes = [
  lookAlike("namespace-terminating", loose("unable to create new content in namespace"), {
    after: `(?:${GAP}([a-z\\d\\s-]{1,70}?)${GAP}${loose("because it is")})?`,
  }),

  lookAlike("quota", loose("exceeded quota", "failed quota", "status unknown for quota"), {
    before: `${AFTER_COLON}|^|\\n`,
    after: "\\s?:",
  }),
  lookAlike("quota", loose("insufficient quota to consume", "insufficient quota to match these scopes")),
  lookAlike("quota", loose("usage per Container is", "usage per Pod is", "usage per PersistentVolumeClaim is"), {
    before: `${loose("maximum", "minimum")}\\s?[\\w\\n./-]{1,60}\\s?`,
  }),
  lookAlike("quota", loose("max limit to request ratio per"), { after: `\\s?${loose("Container is", "Pod is")}` }),

  // "would violate PodSecurity" is only a warning.
  lookAlike(
    "pod-security",
    loose(
      "violates PodSecurity",
      "unable to validate against any security context constraint",
      "unable to validate against any pod security policy",
      "PodSecurityPolicy: unable to admit pod",
      "PodSecurityPolicy: unable to validate pod",
      "no providers available to validate pod request",
    ),
  ),

  lookAlike("admission-denied", loose("admission webhook"), {
    after: `${NAME}${loose("denied the request")}${NOT_RELAYED}`,
  }),
  lookAlike("admission-denied", GKE_AUTHORIZER, { after: "\\s?[:[]" }),
  lookAlike("admission-denied", loose("GKE Warden rejected the request"), { before: NOT_A_WEBHOOKS }),
  lookAlike("admission-denied", loose("ValidatingAdmissionPolicy"), {
    after: `${NAME}(?:${loose("with binding")}${NAME})?${loose("denied request")}`,
  }),

  lookAlike(
    "immutable-field",
    loose(
      "updates to statefulset spec for fields other than",
      "pod updates may not change fields other than",
      "is immutable after creation",
    ),
    { before: NOT_A_WEBHOOKS },
  ),
  lookAlike(
    "immutable-field",
    loose(
      "field is immutable",
      "value is immutable",
      "may not change once set",
      "cannot change roleRef",
      "updates to parameters are forbidden",
      "updates to provisioner are forbidden",
    ),
    { before: `${AFTER_COLON}${NOT_A_WEBHOOKS}` },
  ),
  // A CRD's validation rule words it as its author likes.
  lookAlike("immutable-field", loose("is immutable"), {
    before: `${loose("Invalid value:", "Forbidden:")}[^\\n]{0,120}${NOT_A_WEBHOOKS}`,
  }),

  lookAlike("missing-service-account", loose("error looking up service account"), {
    after: `(?:\\s?[^:"]{1,320}:\\s?${loose("serviceaccount")}s?${NOT_FOUND})?`,
  }),
  lookAlike("missing-service-account", `${loose("serviceaccount")}(?= ?")`, { before: `:${GAP}`, after: NOT_FOUND }),
  lookAlike("missing-service-account", loose("failed to fetch token: serviceaccounts"), { after: NOT_FOUND }),
  lookAlike("missing-service-account", loose("was not found, retry after the service account is created")),

  lookAlike(
    "unauthenticated",
    loose(
      "the server has asked for the client to provide credentials",
      "You must be logged in to the server",
      "Unable to authenticate the request",
    ),
    { after: "(?:\\s?\\((?:Unauthorized|the server has asked[^)]{0,60})\\))?" },
  ),
];
