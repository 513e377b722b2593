import { ALL_NAMESPACES } from "../../model/need.js";
import { calls } from "../asks.js";
import { CSI_SIDECARS } from "./csi.js";
import type { Ask, Image } from "./entry.js";
import { namespaces, withFlag } from "./entry.js";

const rbacProxy: Image = {
  name: "kube-rbac-proxy",
  source: "brancz/kube-rbac-proxy: cmd/kube-rbac-proxy/app",
  asks: ({ settings }) =>
    [
      ...(settings.flag("oidc-issuer", false) ? [] : [calls("authentication.k8s.io", "tokenreviews", "create")]),
      calls("authorization.k8s.io", "subjectaccessreviews", "create"),
    ].map((ask) => ({ ...ask, reason: "metrics-auth" })),
};

const sidecar: Image = {
  name: "k8s-sidecar",
  source: "kiwigrid/k8s-sidecar: src/sidecar.py, src/resources.py",
  versions: ["1.0", "2.10"],
  asks(start) {
    const { settings, since } = start;
    const [kind = "configmap", method, namespace] = ["RESOURCE", "METHOD", "NAMESPACE"].map((name) =>
      settings.env(name),
    );
    const isByName = since("1.29") && namespace !== "ALL" && Boolean(settings.env("RESOURCE_NAME"));
    const following = since("2.0") ? ["list", "watch"] : ["watch"];
    const verbs = isByName ? ["get"] : method === "LIST" || method === "SLEEP" ? ["list"] : following;
    const scope = namespace === "ALL" ? ALL_NAMESPACES : namespaces(start, namespace);
    const unknown = kind === null || method === null ? "`RESOURCE` and `METHOD` say so" : undefined;
    return ["configmap", "secret"]
      .filter((each) => kind === each || kind === "both" || kind === null)
      .map((each) => ({ resource: `${each}s`, verbs, scope, unknown }));
  },
};

const certgen: Image = {
  name: "kube-webhook-certgen",
  source: "kubernetes/ingress-nginx: images/kube-webhook-certgen; jet/kube-webhook-certgen",
  versions: ["1.0", "1.6"],
  asks(start) {
    const { settings } = start;
    const scope = namespaces(start, settings.flag("namespace", false));
    const secret: Ask = { resource: "secrets", verbs: ["get"], scope };
    if (!settings.words.includes("patch")) return [{ ...secret, verbs: ["get", "create"] }];
    const isGiven = (flag: string) => settings.flag(flag, false) !== undefined;
    const webhooks = ["validating", "mutating"].flatMap((type) =>
      withFlag(start, `patch-${type}`, true, [
        calls("admissionregistration.k8s.io", `${type}webhookconfigurations`, "get", "update"),
      ]),
    );
    return [
      secret,
      ...(isGiven("webhook-name") ? webhooks : []),
      ...(isGiven("apiservice-name") ? [calls("apiregistration.k8s.io", "apiservices", "get", "update")] : []),
    ];
  },
};

export const IMAGES: readonly Image[] = [rbacProxy, sidecar, certgen, ...CSI_SIDECARS];

/** Servers, base images and sidecars that have no Kubernetes client. */
export const WITHOUT_CLIENT: ReadonlySet<string> = new Set(
  `livenessprobe csi-node-driver-registrar configmap-reload pause busybox alpine bash debian ubuntu ubi ubi-minimal curl
  os-shell envoy nginx nginx-unprivileged httpd redis valkey memcached postgres postgresql mysql mariadb mongo etcd`.split(
    /\s+/,
  ),
);
