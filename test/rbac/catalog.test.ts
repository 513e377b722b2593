import { describe, expect, test } from "vitest";
import { groupOfPackage } from "../../src/frontends/go/api-packages.js";
import packages from "../../src/frontends/go/api-packages.json";
import { createCatalog } from "../../src/rbac/catalog.js";

const catalog = createCatalog([]);

describe("the catalog", () => {
  test.each([
    ["", "Endpoints", "endpoints", true],
    ["", "Node", "nodes", false],
    ["policy", "PodSecurityPolicy", "podsecuritypolicies", false],
    ["extensions", "Ingress", "ingresses", true],
    ["gateway.networking.k8s.io", "Gateway", "gateways", true],
    ["gateway.networking.k8s.io", "GatewayClass", "gatewayclasses", false],
    ["monitoring.coreos.com", "Prometheus", "prometheuses", true],
    ["security.openshift.io", "SecurityContextConstraints", "securitycontextconstraints", false],
    ["k8s.cni.cncf.io", "NetworkAttachmentDefinition", "network-attachment-definitions", true],
    ["metrics.k8s.io", "PodMetrics", "pods", true],
  ])("knows %s %s", (group, kind, resource, namespaced) => {
    expect(catalog.byKind(group, kind)).toMatchObject({ resource, namespaced });
    expect(catalog.byResource(group, `${resource}/status`)?.kind).toBe(kind);
  });

  test("a repository's own kind wins, and keeps a scope that it does not tell", () => {
    const own = createCatalog([{ group: "keda.sh", kind: "ScaledJob", resource: "scaled" }]);
    expect(own.byKind("keda.sh", "ScaledJob")).toMatchObject({ resource: "scaled", namespaced: true });
    expect(own.byResource("keda.sh", "scaledjobs")).toBeUndefined();
  });

  test("built-in roles come with what they aggregate", () => {
    const resourcesOf = (name) => catalog.builtInRole(name).rules.flatMap(({ resources }) => resources);
    expect(resourcesOf("view")).toContain("pods");
    expect(resourcesOf("view")).not.toContain("secrets");
    expect(resourcesOf("admin")).toEqual(expect.arrayContaining(["pods", "secrets", "roles"]));
    expect(catalog.builtInRole("manager-role")).toBeUndefined();
  });
});

describe("API packages", () => {
  test.each([
    ["k8s.io/api/core/v1", ""],
    ["k8s.io/api/rbac/v1beta1", "rbac.authorization.k8s.io"],
    ["k8s.io/client-go/applyconfigurations/apps/v1", "apps"],
    ["k8s.io/apiextensions-apiserver/pkg/client/applyconfiguration/apiextensions/v1", "apiextensions.k8s.io"],
    ["github.com/openshift/client-go/route/applyconfigurations/route/v1", "route.openshift.io"],
    ["github.com/kedacore/keda/v2/apis/keda/v1alpha1", "keda.sh"],
    ["github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1", "snapshot.storage.k8s.io"],
    ["github.com/jetstack/cert-manager/pkg/apis/certmanager/v1alpha2", "cert-manager.io"],
    ["istio.io/client-go/pkg/apis/networking/v1beta1", "networking.istio.io"],
    ["sigs.k8s.io/gateway-api-inference-extension/apix/v1alpha2", "inference.networking.x-k8s.io"],
    ["k8s.io/client-go/discovery", undefined],
    ["k8s.io/client-go/applyconfigurations/meta/v1", undefined],
    ["k8s.io/apimachinery/pkg/apis/meta/v1", undefined],
    ["example.com/demo/api/v1", undefined],
  ])("%s declares %j", (path, group) => {
    expect(groupOfPackage(path)).toBe(group);
  });

  test("every package's group has kinds in the catalog", () => {
    const groups = new Set(catalog.kinds.map(({ group }) => group));
    const declared = Object.values(packages).flatMap(Object.values);
    expect(declared.filter((group) => !groups.has(group))).toEqual([]);
  });
});
