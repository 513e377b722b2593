import { isApiVersion } from "../../model/api-version.js";
import table from "./api-packages.json" with { type: "json" };

/** For each module, the group that each folder declares. Versions are left out of both. */
const MODULES = new Map(Object.entries<Record<string, string>>(table));

/** Modules that were renamed, or that hold the apply configurations of another's types. */
const SAME_AS = new Map([
  ["k8s.io/client-go", "k8s.io/api"],
  ["github.com/openshift/client-go", "github.com/openshift/api"],
  ["github.com/coreos/prometheus-operator", "github.com/prometheus-operator/prometheus-operator"],
  ["github.com/jetstack/cert-manager", "github.com/cert-manager/cert-manager"],
  ["github.com/GoogleCloudPlatform/spark-on-k8s-operator", "github.com/kubeflow/spark-operator"],
  ["github.com/argoproj/argo", "github.com/argoproj/argo-workflows"],
  ["github.com/aws/karpenter-core", "sigs.k8s.io/karpenter"],
  ["github.com/grafana-operator/grafana-operator", "github.com/grafana/grafana-operator"],
  ["github.com/heptio/velero", "github.com/vmware-tanzu/velero"],
  ["kubevirt.io/containerized-data-importer", "kubevirt.io/containerized-data-importer-api"],
  ["volcano.sh/volcano", "volcano.sh/apis"],
]);

/** The API group whose types, or apply configurations, a well-known Go package declares. The core group is "". */
export function groupOfPackage(importPath: string): string | undefined {
  const segments = importPath.split("/").filter((segment) => !isApiVersion(segment));
  const depth = segments[0] === "github.com" ? 3 : 2;
  const module = segments.slice(0, depth).join("/");
  const folders = Object.entries(MODULES.get(SAME_AS.get(module) ?? module) ?? {});
  if (/^applyconfigurations?$/.test(segments.at(-2) ?? "")) {
    return folders.find(([folder]) => folder.split("/").at(-1) === segments.at(-1))?.[1];
  }
  // Apart from apply configurations, a client library only shares folder names, such as `discovery`, with the types.
  if (module.endsWith("/client-go") && SAME_AS.has(module)) return undefined;
  return folders.find(([folder]) => folder === segments.slice(depth).join("/"))?.[1];
}
