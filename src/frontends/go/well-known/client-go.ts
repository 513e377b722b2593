// Helpers of client-go that make requests with the client that they are given.

import { calls, watches } from "../../asks.js";
import type { GoLibraryCall } from "../code/code.js";
import type { Pass } from "../pass.js";
import { each, type WellKnownAsk, type WellKnownLibrary } from "./entry.js";

const CSR = /^k8s\.io\/client-go\/util\/certificate\/csr$/;
const REQUESTS = ["certificates.k8s.io", "certificatesigningrequests"] as const;
const CANDIDATES = ["coordination.k8s.io", "leasecandidates"] as const;

function standingForElection({ code, places }: Pass, found?: GoLibraryCall): WellKnownAsk[] {
  const place = found && places.ofNamespace(code.argument(found, 1));
  return each({ place }, watches(...CANDIDATES), calls(...CANDIDATES, "create", "update"));
}

export const clientGo: WellKnownLibrary = {
  source: "kubernetes/client-go, July 2026: tools/leaderelection, util/certificate/csr",
  uses: [
    { in: /^k8s\.io\/client-go\/tools\/leaderelection$/, functions: ["NewCandidate"], asks: standingForElection },
    {
      in: CSR,
      functions: ["RequestCertificate", "RequestCertificateWithContext"],
      asks: () => [
        calls(...REQUESTS, "create"),
        { ...calls(...REQUESTS, "get"), onlyIf: "a request of that name exists already" },
      ],
    },
    { in: CSR, functions: ["WaitForCertificate"], asks: () => [calls(...REQUESTS, "list", "watch")] },
  ],
};
