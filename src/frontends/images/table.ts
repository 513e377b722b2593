import { groupBy } from "../../model/collections.js";
import { ALL_NAMESPACES } from "../../model/need.js";
import { calls } from "../asks.js";
import { CSI_SIDECARS } from "./csi.js";
import type { ImageAsk, KnownImage } from "./entry.js";
import { namespaces, withFlag } from "./entry.js";

const rbacProxy: KnownImage = {
  name: "kube-rbac-proxy",
  source: "brancz/kube-rbac-proxy: cmd/kube-rbac-proxy/app",
  asks: ({ settings }) =>
    [
      ...(settings.flag("oidc-issuer", false) ? [] : [calls("authentication.k8s.io", "tokenreviews", "create")]),
      calls("authorization.k8s.io", "subjectaccessreviews", "create"),
    ].map((ask) => ({ ...ask, reason: "metrics-auth" })),
};

/** `RESOURCE_NAME` lists `NAME`, `KIND/NAME` or `NAMESPACE/KIND/NAME`. The sidecar ignores the kind in the last form. */
function isNamedIn(names: string | undefined, kind: string, namespace: string | undefined): boolean {
  return (names?.split(",") ?? [])
    .map((name) => name.split("/"))
    .some(([first, ...rest]) => rest.length === 0 || first === (rest.length === 1 ? kind : (namespace ?? first)));
}

const sidecar: KnownImage = {
  name: "k8s-sidecar",
  source: "kiwigrid/k8s-sidecar: src/sidecar.py, src/resources.py",
  versions: ["1.0", "2.10"],
  asks(start) {
    const { settings, since } = start;
    const [kind = "configmap", method, namespace] = ["RESOURCE", "METHOD", "NAMESPACE"].map((name) =>
      settings.env(name),
    );
    const names = (since("1.29") && namespace !== "ALL" && settings.env("RESOURCE_NAME")) || undefined;
    // With any name at all it polls, and lists the kinds that it has no name for.
    const isPolling = names !== undefined || method === "LIST" || method === "SLEEP";
    const unnamed = isPolling ? ["list"] : since("2.0") ? ["list", "watch"] : ["watch"];
    const scope = namespace === "ALL" ? ALL_NAMESPACES : namespaces(start, namespace);
    const places = scope.in === "namespaces" && names ? scope.names : [undefined];
    const unknown = kind === null || method === null ? "`RESOURCE` and `METHOD` say so" : undefined;
    return ["configmap", "secret"]
      .filter((each) => kind === each || kind === "both" || kind === null)
      .flatMap((each) =>
        groupBy(places, (place) => isNamedIn(names, each, place)).map((same) => ({
          resource: `${each}s`,
          verbs: isNamedIn(names, each, same[0]) ? ["get"] : unnamed,
          scope: same[0] === undefined ? scope : namespaces(start, same.join()),
          unknown,
        })),
      );
  },
};

const certgen: KnownImage = {
  name: "kube-webhook-certgen",
  source: "kubernetes/ingress-nginx: images/kube-webhook-certgen; jet/ and jkroepke/kube-webhook-certgen",
  versions: ["1.0", "1.7"],
  asks(start) {
    const { settings } = start;
    const scope = namespaces(start, settings.flag("namespace", false));
    const secret: ImageAsk = { resource: "secrets", verbs: ["get"], scope };
    if (!settings.words.includes("patch")) return [{ ...secret, verbs: ["get", "create"] }];
    const isGiven = (flag: string) => settings.flag(flag, false) !== undefined;
    const mode = settings.flag("patch-mode", false);
    const unknown = mode === null ? "`--patch-mode` says so" : undefined;
    const writes = mode === null ? ["update", "patch"] : [mode === "patch" ? "patch" : "update"];
    const webhooks = ["validating", "mutating"].flatMap((type) =>
      withFlag(start, `patch-${type}`, true, [
        { ...calls("admissionregistration.k8s.io", `${type}webhookconfigurations`, "get", ...writes), unknown },
      ]),
    );
    return [
      secret,
      ...(isGiven("webhook-name") ? webhooks : []),
      ...(isGiven("apiservice-name") ? [calls("apiregistration.k8s.io", "apiservices", "get", "update")] : []),
    ];
  },
};

export const IMAGES: readonly KnownImage[] = [rbacProxy, sidecar, certgen, ...CSI_SIDECARS];

/** Servers, base images and sidecars that have no Kubernetes client. */
export const WITHOUT_CLIENT: ReadonlySet<string> = new Set(
  `livenessprobe csi-node-driver-registrar configmap-reload pause busybox alpine bash debian ubuntu ubi ubi-minimal curl
  os-shell envoy nginx nginx-unprivileged httpd redis valkey memcached postgres postgresql mysql mariadb mongo etcd`.split(
    /\s+/,
  ),
);
