// What is known of packages whose source is not read. Of any other package, nothing is assumed.

const anyOf = (...patterns: string[]) => new RegExp(`^(?:${patterns.join("|").replaceAll(".", "\\.")})(?:/|$)`);

/** Go's own packages have no dot in their first element. A predeclared name has the empty path. */
export const STANDARD = /^[^./]*(\/|$)/;

/** The libraries that the models in `libraries/` are written for. */
export const KUBERNETES = anyOf("k8s.io/(api|apimachinery|client-go|klog|utils)", "sigs.k8s.io/controller-runtime");

/** Their packages that ask for nothing with a client but what the models count. The others may ask for anything. */
export const MODELLED = anyOf(
  "k8s.io/(api|apimachinery|klog|utils)",
  "k8s.io/client-go/(kubernetes|dynamic|metadata|discovery|restmapper|rest|transport|scale|applyconfigurations|informers$)",
  "k8s.io/client-go/tools/(cache|clientcmd|record|remotecommand|portforward|leaderelection$)",
  "k8s.io/client-go/util/(retry|workqueue)",
  "sigs.k8s.io/controller-runtime(?!/pkg/leaderelection)",
  "golang.org/x",
);

/** They call the functions, and the well-known methods, that they are given. */
export const CALLS_BACK = anyOf(
  "sort|slices|maps|strings|sync|time|context|net/http|path/filepath|io/fs|flag",
  "golang.org/x/(sync|exp)",
  "k8s.io/(apimachinery|client-go|utils)",
  "sigs.k8s.io/controller-runtime",
  "google.golang.org/grpc",
  "github.com/(spf13/(cobra|pflag)|urfave/cli|samber/lo|oklog/run|robfig/cron|prometheus/client_golang)",
  "github.com/(cenkalti/backoff|avast/retry-go|gorilla/mux|go-chi/chi|gin-gonic/gin|labstack/echo|emicklei/go-restful)",
);

/** Their results follow from their arguments alone. */
export const PURE = anyOf(
  "|strings|strconv|bytes|slices|maps|sort|cmp|reflect|math|fmt|errors|regexp|path|unicode|encoding|crypto|hash|net/(url|netip)",
  "golang.org/x/(exp|mod)",
  "k8s.io/(api|apimachinery|utils|component-helpers)",
  "sigs.k8s.io/(yaml|controller-runtime/pkg/(client|controller/controllerutil))",
  "github.com/(samber/lo|google/go-cmp|Masterminds/semver|blang/semver|hashicorp/go-version|spf13/cast)",
);

/** Their results tell what the cluster holds or what has happened there, which its users decide. The clock goes with them. */
export const READS_CLUSTER = anyOf(
  "time|context",
  "k8s.io/client-go/(kubernetes|dynamic|metadata|discovery|informers|listers|tools/(cache|watch)|util/workqueue)",
  "k8s.io/apimachinery/pkg/watch",
  "sigs.k8s.io/controller-runtime/pkg/(client|cache|controller/controllerutil)",
  "[^ ]*/(clientset|informers|listers)",
);

/** They take any value, only to print it. */
export const LOGGERS = anyOf(
  "github.com/(go-logr|sirupsen/logrus|rs/zerolog|go-kit/(kit/)?log|golang/glog|hashicorp/go-hclog|davecgh/go-spew)",
  "go.uber.org/zap|k8s.io/klog",
);
