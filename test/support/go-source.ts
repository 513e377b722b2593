export const MODULE = "example.com/demo";

const under = (root, paths) => paths.split(" ").map((path) => [path.split("/").at(-1), `${root}${path}`]);
const apiGroups = "core apps batch rbac networking policy authorization authentication autoscaling coordination";

export const PACKAGES = Object.fromEntries([
  ...under("", "bytes context embed flag fmt maps os slices strconv strings sync time net/http net/url text/template"),
  ...under("sigs.k8s.io/controller-runtime/pkg/", "builder cache client cluster controller handler manager predicate"),
  ...under(
    "sigs.k8s.io/controller-runtime/pkg/",
    "client/apiutil event reconcile source controller/controllerutil metrics/filters",
  ),
  ...under("k8s.io/apimachinery/pkg/", "runtime runtime/schema types api/meta apis/meta/v1/unstructured util/wait"),
  ...under("k8s.io/client-go/", "discovery dynamic dynamic/dynamicinformer informers kubernetes metadata rest"),
  ...under("k8s.io/client-go/tools/", "clientcmd events record leaderelection leaderelection/resourcelock"),
  ...under("", "k8s.io/client-go/util/retry k8s.io/utils/ptr k8s.io/component-base/featuregate sigs.k8s.io/yaml"),
  ...under("github.com/spf13/", "cobra pflag"),
  ...apiGroups.split(" ").map((group) => [`${group}v1`, `k8s.io/api/${group}/v1`]),
  ["ctrl", "sigs.k8s.io/controller-runtime"],
  ["metricsserver", "sigs.k8s.io/controller-runtime/pkg/metrics/server"],
  ["metav1", "k8s.io/apimachinery/pkg/apis/meta/v1"],
  ["apierrors", "k8s.io/apimachinery/pkg/api/errors"],
  ["toolscache", "k8s.io/client-go/tools/cache"],
  ["typedcorev1", "k8s.io/client-go/kubernetes/typed/core/v1"],
  ["corev1ac", "k8s.io/client-go/applyconfigurations/core/v1"],
  ["monitoringv1", "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"],
  ["routev1", "github.com/openshift/api/route/v1"],
  ["demov1", `${MODULE}/api/v1`],
  ["helpers", `${MODULE}/internal/helpers`],
]);

/** A Go file with the usual imports filled in, as goimports would. Lines that start with `import` move to the top. */
export function go(text) {
  const written = text.match(/^\s*import .*/gm)?.map((line) => line.trim()) ?? [];
  const body = text.replace(/^\s*import .*/gm, "");
  const isImported = (name) => written.some((line) => line.includes(` ${name} "`) || line.endsWith(`/${name}"`));
  const filledIn = Object.entries(PACKAGES)
    .filter(([name]) => new RegExp(`(?<![\\w./])${name}\\.[A-Z]`).test(body) && !isImported(name))
    .map(([name, path]) => (`/${path}`.endsWith(`/${name}`) ? `import "${path}"` : `import ${name} "${path}"`));
  return `${body.replace(/^package .*/m, (line) => [line, ...written, ...filledIn].join("\n"))}\n`;
}

/** The package `helpers`, which the operator's code can use. */
export const helpers = (text) => ({ "internal/helpers/helpers.go": go(`package helpers\n\n${text}`) });
