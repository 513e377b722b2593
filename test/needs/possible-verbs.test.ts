import { describe } from "vitest";
import { cases, findings, needs } from "../support/go-operator.js";

const MAP = 'cm := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "a"}}';
const ensuring = (body) => ({
  reconcile: `${MAP}; controllerutil.CreateOrUpdate(ctx, r.Client, cm, func() error { ${body} })`,
  rules: ["list,watch,create configmaps", "update widgets.demo.example.com/finalizers"],
});

describe("CreateOrUpdate", () =>
  cases(findings, {
    "updates what its callback changes": [
      ensuring("cm.Data = nil; return nil"),
      "error missing-permission update configmaps",
    ],
    "sends no update when nothing changes": [ensuring("return nil")],
    "nor when only a new object is filled": [
      ensuring("if cm.CreationTimestamp.IsZero() { cm.Data = nil }; return nil"),
    ],
    "may update for an owner alone": [
      ensuring("return controllerutil.SetControllerReference(widget, cm, r.Scheme)"),
      "note missing-permission update configmaps",
    ],
    "sends no create for the object just read": [
      'controllerutil.CreateOrUpdate(ctx, r.Client, widget, func() error { controllerutil.AddFinalizer(widget, "a"); return nil })',
      "error missing-permission update widgets.demo.example.com",
    ],
    "nor for one without which the function has returned": [
      {
        rules: ["list,watch configmaps"],
        reconcile: `${MAP}
          if err := r.Get(ctx, key, cm); err != nil { if apierrors.IsNotFound(err) { return ctrl.Result{}, nil }; return ctrl.Result{}, err }
          controllerutil.CreateOrUpdate(ctx, r.Client, cm, nil)`,
      },
    ],
    "but does if it returns only on other errors": [
      {
        rules: ["list,watch configmaps"],
        reconcile: `${MAP}
          if err := r.Get(ctx, key, cm); err != nil { if !apierrors.IsNotFound(err) { return ctrl.Result{}, err } }
          controllerutil.CreateOrUpdate(ctx, r.Client, cm, nil)`,
      },
      "error missing-permission create configmaps",
    ],
    "but does for a named one that was looked for": [
      {
        ...ensuring("return nil"),
        rules: ["list,watch configmaps"],
        reconcile: `${MAP}; r.Get(ctx, key, cm); controllerutil.CreateOrUpdate(ctx, r.Client, cm, nil)`,
      },
      "error missing-permission create configmaps",
    ],
  }));

const patching = (body) => ({
  reconcile: `controllerutil.CreateOrPatch(ctx, r.Client, widget, func() error { ${body}; return nil })`,
  code: "func note(ready *bool, text string) {}",
});

describe("CreateOrPatch", () =>
  cases(needs, {
    "patches the status alone": [patching("widget.Status.Ready = true"), "patch widgets.demo.example.com/status"],
    "also through a pointer": [
      patching('note(&widget.Status.Ready, fmt.Sprint("a"))'),
      "patch widgets.demo.example.com/status",
    ],
    "patches both": [
      patching("widget.Status.Ready = true; widget.SetLabels(nil)"),
      "patch widgets.demo.example.com",
      "patch widgets.demo.example.com/status",
    ],
  }));

const reading = (results, failure, success) => ({
  reconcile: "r.look(ctx)",
  code: `func (r *Reconciler) look(ctx context.Context) ${results} {
    if err := r.Live.Get(ctx, client.ObjectKey{}, &corev1.Node{}); err != nil { ${failure} }
    ${success}
  }`,
});

describe("a read that is refused", () =>
  cases(findings, {
    "is a warning if its function answers anyway": [
      reading("bool", "return false", "return true"),
      "warning missing-permission get nodes",
    ],
    "is an error if it passes the error on": [
      reading("error", "return err", "return nil"),
      "error missing-permission get nodes",
    ],
    "or ends the program": [reading("bool", "os.Exit(1)", "return true"), "error missing-permission get nodes"],
  }));

const FULL = 'corev1ac.ConfigMap("a", "b").WithData(nil)';
const MAPS = 'r.Clientset.CoreV1().ConfigMaps("b")';
const DYNAMIC = 'r.Dynamic.Resource(corev1.SchemeGroupVersion.WithResource("configmaps")).Namespace("b")';
const LISTED = "all := &corev1.ConfigMapList{}; r.Live.List(ctx, all); for _, each := range all.Items";
const applying = (reconcile) => ({
  reconcile,
  rules: ["get,list,patch configmaps", "get,patch nodes"],
  code: 'import "encoding/json"',
});
const [CERTAIN, POSSIBLE] = ["error", "note"].map((level) => `${level} missing-permission create configmaps`);

describe("server-side apply", () =>
  cases(findings, {
    "creates an object that is built in full": [applying(`r.Apply(ctx, ${FULL})`), CERTAIN],
    "creates no Node": [applying('r.Apply(ctx, corev1ac.Node("a").WithLabels(nil))')],
    "creates nothing to set a label": [applying('r.Apply(ctx, corev1ac.ConfigMap("a", "b").WithLabels(nil))')],
    "creates after an unrelated Get": [
      applying(
        `r.Clientset.CoreV1().Nodes().Get(ctx, "a", metav1.GetOptions{}); ${MAPS}.Apply(ctx, ${FULL}, metav1.ApplyOptions{})`,
      ),
      CERTAIN,
    ],
    "creates nothing that it has found": [
      applying(
        `if _, err := ${MAPS}.Get(ctx, "a", metav1.GetOptions{}); err != nil { return ctrl.Result{}, err }; r.Apply(ctx, ${FULL})`,
      ),
    ],
    "creates nothing that is named after a listed object": [
      applying(`${LISTED} { r.Apply(ctx, corev1ac.ConfigMap(each.Name, each.GetNamespace()).WithData(nil)) }`),
    ],
    "nor as a literal": [
      applying(
        `${LISTED} { r.Patch(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: each.Name, Namespace: each.Namespace}, Data: nil}, client.Apply) }`,
      ),
    ],
    "creates a copy of it in another namespace": [
      applying(`${LISTED} { r.Apply(ctx, corev1ac.ConfigMap(each.Name, "b").WithData(nil)) }`),
      CERTAIN,
    ],
    "may create what it has not": [
      applying(
        `if _, err := ${MAPS}.Get(ctx, "a", metav1.GetOptions{}); apierrors.IsNotFound(err) { r.Apply(ctx, ${FULL}) }`,
      ),
      POSSIBLE,
    ],
    "through the dynamic client": [
      applying(
        `${DYNAMIC}.Apply(ctx, "a", &unstructured.Unstructured{Object: map[string]any{"data": nil}}, metav1.ApplyOptions{})`,
      ),
      CERTAIN,
    ],
    "as a raw patch of an object": [
      applying(
        `data, _ := json.Marshal(&corev1.ConfigMap{Data: nil}); ${MAPS}.Patch(ctx, "a", types.ApplyPatchType, data, metav1.PatchOptions{})`,
      ),
      CERTAIN,
    ],
    "as a raw patch of unknown text": [
      {
        ...applying(`${MAP}; r.Patch(ctx, cm, client.RawPatch(types.ApplyPatchType, []byte(widget.Spec.Mode)))`),
        // A grant of reads that nothing explains would be a witness.
        rules: ["patch configmaps"],
      },
      POSSIBLE,
    ],
  }));

const newClient = (body, parameters = "c *rest.Config, o client.Options") => ({
  options: `NewClient: func(${parameters}) (client.Client, error) { ${body} }`,
  reconcile: "r.Get(ctx, key, &corev1.Pod{})",
});

describe("a manager's own NewClient", () =>
  cases(needs, {
    "caches if it hands its options on": [newClient("return client.New(c, o)"), "list,watch pods"],
    "reads live if it clears the cache": [newClient("o.Cache = nil; return client.New(c, o)"), "get pods"],
    "or makes options of its own": [newClient("return client.New(c, client.Options{Scheme: o.Scheme})"), "get pods"],
    "or ignores the cache, before 0.15": [
      newClient("return client.New(c, o)", "_ cache.Cache, c *rest.Config, o client.Options, _ ...client.Object"),
      "get pods",
    ],
    "may do either if it makes both": [
      newClient("client.New(c, client.Options{}); return client.New(c, o)"),
      "get pods or list,watch",
    ],
  }));

const helped = (body) => ({
  code: 'import "sigs.k8s.io/cluster-api/util/patch"',
  reconcile: `h, _ := patch.NewHelper(widget, r.Client); ${body}; h.Patch(ctx, widget)`,
  rules: ["patch widgets.demo.example.com/status"],
});

describe("a patch helper", () =>
  cases(findings, {
    "may patch only the status": [
      helped("widget.Status.Ready = true"),
      "note missing-permission patch widgets.demo.example.com",
    ],
    "patches the object for a finalizer": [
      helped('controllerutil.AddFinalizer(widget, "a")'),
      "error missing-permission patch widgets.demo.example.com",
    ],
  }));
