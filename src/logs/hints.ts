// Errors that reporters take for a lack of permissions, and that are a symptom of one or have another cause.
import type { Diagnosis, Hint } from "../model/diagnosis.js";
import { isLookAlike } from "./labels.js";
import { BUILT_IN_GROUPS } from "./names.js";
import { excerpt } from "./redact.js";

const BUILT_IN = BUILT_IN_GROUPS.filter(Boolean).join("|").replaceAll(".", "\\.");
const PRERELEASE = String.raw`v\d(?:alpha|beta)\d`;
const NOT_SERVED = "the server could not find the requested resource";

/** Built-in kinds that had a version removed. An informer's type names no group. */
export const REMOVED_KINDS = String.raw`(?:Ingress(?:Class)?|CronJob|Pod(?:DisruptionBudget|SecurityPolicy)|HorizontalPodAutoscaler|EndpointSlice|CSI\w{1,30}|CustomResourceDefinition|\w{1,20}WebhookConfiguration|Deployment|DaemonSet|ReplicaSet|StatefulSet|Lease|\w{1,30}Class|VolumeAttachment|FlowSchema|Resource(?:Claim|Slice)\w{0,20}|Event|(?:Cluster)?Role(?:Binding)?)`;

const WORDINGS: Record<Hint["kind"], string[]> = {
  "cache-sync-timeout": [
    String.raw`failed to wait for (?:\S{1,80} )?caches? to sync`,
    "timed out waiting for (?:the )?caches? to (?:be synced|sync)",
    String.raw`failed waiting for \S{1,120} Informer to sync`,
    "(?:unable|failed) to sync caches",
  ],
  "removed-api-version": [
    String.raw`no matches for kind "?\w{1,80}"? in version "?(?:${BUILT_IN})/${PRERELEASE}"?`,
    `no matches for (?:${BUILT_IN})/${PRERELEASE}`,
    String.raw`\*${PRERELEASE}\.${REMOVED_KINDS}: ${NOT_SERVED}`,
    `: (?:${BUILT_IN})/${PRERELEASE}: ${NOT_SERVED}`,
  ],
  "webhook-unreachable": [String.raw`failed calling (?:admission )?webhook "?[\w.-]{1,253}"?`],
};

export function findHints(text: string, diagnoses: Diagnosis[]): Hint[] {
  // A refusal or a missing CRD is why a cache does not sync.
  const isExplained = diagnoses.some(({ kind }) => !isLookAlike(kind) || kind === "unauthenticated");
  return (Object.keys(WORDINGS) as Hint["kind"][]).flatMap((kind) => {
    if (kind === "cache-sync-timeout" && isExplained) return [];
    let hint: Hint | undefined;
    for (const [words] of text.matchAll(new RegExp(WORDINGS[kind].join("|").replaceAll(" ", "\\s"), "gi"))) {
      hint ??= { kind, message: excerpt(words.replace(/^:/, "")), count: 0 };
      hint.count++;
    }
    return hint ?? [];
  });
}
