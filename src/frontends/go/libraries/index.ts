import type { ApiCallSite } from "../../source/request.js";
import type { GoLibraryModel, Pass } from "../pass.js";
import { wellKnownLibraries } from "../well-known/index.js";
import { clientsets } from "./clientsets.js";
import { createOrUpdate } from "./create-or-update.js";
import { dynamicClient } from "./dynamic-client.js";
import { events } from "./events.js";
import { genericInformers, singleInformers, typedInformers } from "./informers.js";
import { managerElection, resourceLocks } from "./leader-election.js";
import { metricsAuth } from "./metrics-auth.js";
import { openShiftTls } from "./openshift-tls.js";
import { adoptions, ownerReferences } from "./owner-references.js";
import { patchHelpers } from "./patch-helpers.js";
import { withClaimChecks } from "./resource-claims.js";
import { restRequests } from "./rest-requests.js";
import { clientMethodValues, runtimeClient, strayClientCalls } from "./runtime-client.js";
import { scaleClient } from "./scale-client.js";
import { builderWatches, informersForKind, informersOfCache, sources } from "./watches.js";

const LIBRARY_MODELS: GoLibraryModel[] = [
  builderWatches,
  sources,
  informersOfCache,
  informersForKind,
  runtimeClient,
  clientMethodValues,
  createOrUpdate,
  patchHelpers,
  clientsets,
  dynamicClient,
  scaleClient,
  restRequests,
  typedInformers,
  genericInformers,
  singleInformers,
  events,
  managerElection,
  resourceLocks,
  metricsAuth,
  ownerReferences,
  adoptions,
  openShiftTls,
  wellKnownLibraries,
];

/** Every place where a program talks to the API server, or seems to. */
export function callSitesOf(pass: Pass): ApiCallSite[] {
  const modelled = withClaimChecks(
    pass,
    LIBRARY_MODELS.flatMap((model) => model(pass)),
  );
  return [...modelled, ...strayClientCalls(pass, new Set(modelled.map(({ site }) => site)))];
}
