// openshift/controller-runtime-common's pkg/tls, which takes the cluster's TLS settings from its APIServer object.

import { somewhere } from "../../source/request.js";
import type { GoLibraryModel } from "../pass.js";
import { reading } from "./runtime-client.js";
import { inManagersCache } from "./watches.js";

const PACKAGE = /openshift\/controller-runtime-common\/pkg\/tls$/;

export const openShiftTls: GoLibraryModel = (pass) => {
  const { code } = pass;
  if (!code.imports(PACKAGE)) return [];
  const apiServers = () => [pass.kinds.ofResource("config.openshift.io", "apiservers")];
  const reads = code
    .functionCalls(/openshift\/controller-runtime-common\/pkg\/tls\.FetchAPIServerTLS(Profile|AdherencePolicy)$/)
    .map(({ call }) =>
      pass.resolveCall(call, apiServers, (target, { context }) => {
        const client = code.values(call.args[1], context);
        return [{ ask: reading(pass, pass.clients.among(client), target, "get", somewhere), client }];
      }),
    );
  const watches = code
    .methodCalls("SetupWithManager")
    .filter((found) =>
      code
        .receiverTypes(found)
        .some((type) => type.endsWith("controller-runtime-common/pkg/tls.SecurityProfileWatcher")),
    )
    .map((found) =>
      pass.resolveCall(found.call, apiServers, (target) => [
        { ask: inManagersCache(pass, target), client: code.argument(found, 0) },
      ]),
    );
  return [...reads, ...watches];
};
