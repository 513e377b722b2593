// Refusals that often say "forbidden", and that no role can mend.
import type { DiagnosisKind } from "../../model/diagnosis.js";
import type { Recogniser } from "../cursor.js";
import { ahead, behind, GAP, joined, loose, QUOTE } from "../pattern.js";
import { quoteMessage } from "./context.js";

interface Surroundings {
  before?: string;
  after?: string;
}

/** `surroundings` tell the server's use of a common phrase from a reporter's. */
function lookAlike(kind: DiagnosisKind, phrases: string[], surroundings: Surroundings = {}): Recogniser {
  const before = behind(surroundings.before ?? "");
  const after = ahead(surroundings.after ?? "");
  return {
    phrase: loose(...phrases),
    read(cursor) {
      const match = cursor.lookBack(before) && cursor.take(after);
      if (!match) return [];
      return [{ kind, namespaces: match[1] ? [joined(match[1])] : undefined, message: quoteMessage(cursor) }];
    },
  };
}

const NAME = `${GAP}[^"'\`]{1,253}?${GAP}`;
const AFTER_COLON = `[:"\`]${GAP}`;
/** A webhook's own reason is no second diagnosis. */
const NOT_A_WEBHOOKS = "(?<!denied the request:[^\\n]{0,300})";

export const lookAlikes = [
  lookAlike("namespace-terminating", ["unable to create new content in namespace"], {
    after: `(?:${GAP}([a-z\\d\\s-]{1,70}?)${GAP}${loose("because it is")})?`,
  }),

  lookAlike("quota", ["exceeded quota", "failed quota", "status unknown for quota"], { after: "\\s?:" }),
  lookAlike("quota", ["insufficient quota to"], { after: `${GAP}${loose("consume", "match these scopes")}` }),
  lookAlike("quota", ["usage per Container is", "usage per Pod is", "usage per PersistentVolumeClaim is"]),

  lookAlike("pod-security", ["violates PodSecurity"]),
  lookAlike("pod-security", [
    "unable to validate against any security context constraint",
    "unable to validate against any pod security policy",
    "PodSecurityPolicy: unable to admit pod",
    "PodSecurityPolicy: unable to validate pod",
    "no providers available to validate pod request",
  ]),

  lookAlike("admission-denied", ["admission webhook"], { after: `${NAME}${loose("denied the request")}` }),
  lookAlike("admission-denied", ["ValidatingAdmissionPolicy"], {
    after: `${NAME}(?:${loose("with binding")}${NAME})?${loose("denied request")}`,
  }),

  lookAlike("immutable-field", [
    "updates to statefulset spec for fields other than",
    "pod updates may not change fields other than",
    "spec is immutable after creation",
  ]),
  lookAlike(
    "immutable-field",
    [
      "field is immutable",
      "value is immutable",
      "may not change once set",
      "cannot change roleRef",
      "updates to parameters are forbidden",
    ],
    { before: `${AFTER_COLON}${NOT_A_WEBHOOKS}` },
  ),

  lookAlike("missing-service-account", ["error looking up service account"], {
    after: `(?:${NAME}${loose("serviceaccount")}${NAME}${loose("not found")})?`,
  }),
  lookAlike("missing-service-account", ["serviceaccount"], {
    before: `:${GAP}`,
    after: `(?:(?<=${loose("failed to fetch token: serviceaccount")})s)?\\s?${QUOTE}[\\w\\n.-]{1,253}${QUOTE}${GAP}${loose("not found")}`,
  }),
  lookAlike("missing-service-account", ["was not found, retry after the service account is created"]),

  lookAlike(
    "unauthenticated",
    [
      "the server has asked for the client to provide credentials",
      "You must be logged in to the server",
      "Unable to authenticate the request",
    ],
    { after: `(?:\\s?\\((?:Unauthorized|the server has asked[^)]{0,60})\\))?` },
  ),
];
