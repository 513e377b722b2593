import { describe } from "vitest";
import { cases, findings, grant } from "../support/go-operator.js";
import { helpers } from "../support/go-source.js";

const RBAC = "rbac.authorization.k8s.io";
const rule = (verb, resource, group = '""', more = "") =>
  `{APIGroups: []string{${group}}, Resources: []string{"${resource}"}, Verbs: []string{"${verb}"}, ${more}}`;
const role = (...rules) => `&rbacv1.Role{Rules: []rbacv1.PolicyRule{${rules}}}`;
const creating = (object, { rules = [], ...spec } = {}) => ({
  reconcile: `r.Create(ctx, ${object})`,
  rules: [`create roles.${RBAC}`, ...rules],
  ...spec,
});
const lacks = (what) => `error escalation ${what}`;

describe("rules that the operator hands out", () =>
  cases(findings, {
    "a literal": [
      creating(role(rule("get", "pods"), rule("use", "securitycontextconstraints", '"security.openshift.io"')), {
        rules: ["get pods"],
      }),
      lacks("use securitycontextconstraints.security.openshift.io"),
    ],
    "a group from a constant": [
      creating(role(rule("delete", "widgets", "demov1.GroupVersion.Group"), rule("get", "jobs", "batchv1.GroupName"))),
      lacks("delete widgets.demo.example.com"),
      lacks("get jobs.batch"),
    ],
    "a package variable through a struct of parameters": [
      creating("helpers.Role(helpers.Params{Rules: runnerRules})", {
        code: `var runnerRules = []rbacv1.PolicyRule{${rule("get", "pods/log")}}`,
        files: helpers(
          "type Params struct{ Rules []rbacv1.PolicyRule }\nfunc Role(p Params) *rbacv1.Role { return &rbacv1.Role{Rules: p.Rules} }",
        ),
      }),
      lacks("get pods/log"),
    ],
    "every branch that appends": [
      creating("build(widget)", {
        code: `func build(w *demov1.Widget) *rbacv1.Role {
          role := &rbacv1.Role{}
          switch w.Spec.Mode {
          case "a": role.Rules = append(role.Rules, rbacv1.PolicyRule${rule("get", "pods")})
          case "b": role.Rules = append(role.Rules, rbacv1.PolicyRule${rule("get", "secrets")})
          }
          return role
        }`,
      }),
      lacks("get pods"),
      lacks("get secrets"),
    ],
    "a helper keeps each caller's verbs with its resource": [
      creating(role('allow("pods", "get", "list")', 'allow("services", "delete")'), {
        code: 'func allow(resource string, verbs ...string) rbacv1.PolicyRule { return rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{resource}, Verbs: verbs} }',
        rules: ["get,list pods"],
      }),
      lacks("delete services"),
    ],
    "a CreateOrUpdate callback": [
      {
        reconcile: `role := &rbacv1.Role{}
        ctrl.CreateOrUpdate(ctx, r.Client, role, func() error { role.Rules = []rbacv1.PolicyRule{${rule("get", "pods")}}; return nil })`,
        rules: [`list,watch,create,update roles.${RBAC}`],
      },
      lacks("get pods"),
    ],
    "apply configurations": [
      {
        code: 'import rbacv1ac "k8s.io/client-go/applyconfigurations/rbac/v1"',
        reconcile:
          'r.Apply(ctx, rbacv1ac.Role("a", "b").WithRules(rbacv1ac.PolicyRule().WithAPIGroups("").WithResources("pods").WithVerbs("get")))',
        rules: [`create,patch roles.${RBAC}`],
      },
      lacks("get pods"),
    ],
    "a wildcard is not held by listing verbs": [
      creating(role('{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{rbacv1.VerbAll}}'), {
        rules: ["get,list,watch,create,update,patch,delete,deletecollection pods"],
      }),
      lacks("* pods"),
    ],
    "a name that is held": [
      creating(role(rule("get", "secrets", '""', 'ResourceNames: []string{"ca"}')), { rules: ["get secrets ca"] }),
    ],
    "a name from the custom resource": [
      creating(role(rule("get", "secrets", '""', "ResourceNames: []string{widget.Name}")), {
        rules: ["get secrets ca"],
      }),
      lacks("get secrets"),
    ],
    "a name from a library, which may be the one that is held": [
      creating(role(rule("get", "secrets", '""', "ResourceNames: []string{foreign.Name()}")), {
        code: 'import "example.org/foreign"',
        rules: ["get secrets ca"],
      }),
      "note escalation get secrets",
    ],
    ...Object.fromEntries(
      [[[]], [["--ca=other"], lacks("get secrets")]].map(([args, ...found]) => [
        `a name from a flag, given ${JSON.stringify(args)}`,
        [
          creating(role(rule("get", "secrets", '""', "ResourceNames: []string{caName}")), {
            start: 'flag.StringVar(&caName, "ca", "ca", ""); flag.Parse()',
            code: "var caName string",
            rules: ["get secrets ca"],
            args,
          }),
          ...found,
        ],
      ]),
    ),
    escalate: [creating(role(rule("get", "pods")), { rules: [`escalate roles.${RBAC}`] })],
    "escalate on the other kind of role": [
      creating(role(rule("get", "pods")), { rules: [`escalate clusterroles.${RBAC}`] }),
      lacks("get pods"),
    ],
    "a role that is only printed": [`out, _ := yaml.Marshal(${role(rule("get", "pods"))}); fmt.Println(out)`],
    "rules that nothing reaches": [
      creating(role(), { code: `func forTests() *rbacv1.Role { return ${role(rule("get", "pods"))} }` }),
    ],
    "a role for another cluster": [
      creating(role(), {
        setup: `far, _ := clientcmd.RESTConfigFromKubeConfig(nil); c, _ := client.New(far, client.Options{}); c.Create(ctx, ${role(rule("get", "nodes"))})`,
      }),
    ],
  }));

const binding = (name, { rules = [], ...spec } = {}) => ({
  reconcile: `r.Create(ctx, &rbacv1.ClusterRoleBinding{RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: ${name}}})`,
  rules: [`create clusterrolebindings.${RBAC}`, ...rules],
  ...spec,
});
const [shippedRole] = grant(["get nodes"], undefined, "agent");

describe("roles that the operator binds", () =>
  cases(findings, {
    "a built-in role": [
      binding('"system:auth-delegator"', { rules: ["create tokenreviews.authentication.k8s.io"] }),
      lacks("create subjectaccessreviews.authorization.k8s.io"),
    ],
    "a role that the install ships": [binding('"agent"', { objects: [shippedRole] }), lacks("get nodes")],
    "bind, by name": [binding('"agent"', { objects: [shippedRole], rules: [`bind clusterroles.${RBAC} agent`] })],
    "a name from the custom resource": [binding("widget.Spec.Account", { objects: [shippedRole] })],
  }));

const ROLE_YAML = `apiVersion: ${RBAC}/v1
kind: Role
metadata:
  name: {{ .Name }}
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get]
`;
const applying = (text, spec) => ({
  reconcile: `role := &rbacv1.Role{}; yaml.Unmarshal(${text}, role); r.Create(ctx, role)`,
  rules: [`create roles.${RBAC}`],
  ...spec,
});

describe("YAML assets", () =>
  cases(findings, {
    embedded: [
      applying("asset", {
        code: 'import _ "embed"\n//go:embed assets/role.yaml\nvar asset []byte',
        files: { "cmd/assets/role.yaml": ROLE_YAML },
      }),
      lacks("get pods"),
    ],
    "an embedded folder": [
      applying("read()", {
        code: '//go:embed assets\nvar assets embed.FS\nfunc read() []byte { b, _ := assets.ReadFile("assets/role.yaml"); return b }',
        files: { "cmd/assets/role.yaml": ROLE_YAML },
      }),
      lacks("get pods"),
    ],
    "not a file of an embedded folder from which only others are read": [
      applying("read()", {
        code: '//go:embed assets\nvar assets embed.FS\nfunc read() []byte { b, _ := assets.ReadFile("assets/map.yaml"); return b }',
        files: { "cmd/assets/install/role.yaml": ROLE_YAML, "cmd/assets/map.yaml": "kind: ConfigMap\n" },
      }),
    ],
    "all of an embedded folder that is walked": [
      applying("read()", {
        code: '//go:embed assets\nvar assets embed.FS\nfunc read() []byte { fs.WalkDir(assets, ".", nil); b, _ := assets.ReadFile("assets/map.yaml"); return b }',
        files: { "cmd/assets/install/role.yaml": ROLE_YAML, "cmd/assets/map.yaml": "kind: ConfigMap\n" },
      }),
      lacks("get pods"),
    ],
    "not the text of a ConfigMap": [
      applying("nil", {
        setup: 'r.Create(ctx, &corev1.ConfigMap{Data: map[string]string{"role.yaml": asset}})',
        code: `const asset = \`${ROLE_YAML}\``,
        rules: [`create roles.${RBAC}`, "create configmaps"],
      }),
    ],
    "in a string": [applying("[]byte(asset)", { code: `const asset = \`${ROLE_YAML}\`` }), lacks("get pods")],
    "copied into the image": [
      applying("read()", {
        code: 'func read() []byte { b, _ := os.ReadFile("/opt/manifests/role.yaml"); return b }',
        files: {
          "assets/role.yaml": ROLE_YAML,
          Dockerfile:
            'FROM golang\nRUN go build -o manager ./cmd\nFROM scratch\nCOPY assets/ /opt/manifests/\nENTRYPOINT ["/manager"]\n',
        },
      }),
      lacks("get pods"),
    ],
    "not a file that the program never loads": [applying("nil", { files: { "cmd/assets/role.yaml": ROLE_YAML } })],
  }));

const starting = (account, { before = "", ...spec } = {}) => ({
  reconcile: `${before}
  r.Create(ctx, &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: widget.Namespace},
    Spec: batchv1.JobSpec{Template: corev1.PodTemplateSpec{Spec: corev1.PodSpec{ServiceAccountName: ${account}}}}})`,
  rules: ["create jobs.batch", "create serviceaccounts"],
  objects: [{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "runner", namespace: "system" } }],
  ...spec,
});
const createsAccount = (name) => `r.Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: ${name}}})`;

describe("the accounts of pods", () =>
  cases(findings, {
    "shipped in one namespace for an operator of all": [starting('"runner"'), "warning missing-service-account"],
    "which suggests that a write beside a custom resource stays in that namespace": [
      starting('"runner"', {
        before: "r.Update(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: widget.Namespace}})",
        local: ["update configmaps"],
      }),
      "warning missing-service-account",
      "warning scope update configmaps",
    ],
    "shipped nowhere": [starting('"runner"', { objects: [] }), "warning missing-service-account"],
    "shipped in the one namespace that is watched": [
      starting('"runner"', {
        options: 'Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{"system": {}}}',
      }),
    ],
    "created by the operator": [starting('"runner"', { before: createsAccount('"runner"') })],
    "another is created": [
      starting('"runner"', { before: createsAccount('"other"') }),
      "warning missing-service-account",
    ],
    "from the custom resource": [starting("widget.Spec.Account")],
    "a fallback for the custom resource's": [
      starting("name", { before: 'name := widget.Spec.Account; if name == "" { name = "runner" }' }),
    ],
    "pods that start in the operator's own namespace": [
      starting("", {
        reconcile:
          'r.Create(ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: os.Getenv("NS")}, Spec: corev1.PodSpec{ServiceAccountName: "runner"}})',
        env: { NS: "system" },
        rules: ["create pods"],
      }),
    ],
    "a pod that reuses the operator's own account in its own namespace": [
      {
        reconcile:
          'r.Create(ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "system"}, Spec: corev1.PodSpec{ServiceAccountName: "demo"}})',
        rules: ["create pods"],
      },
    ],
    "a pod spec that is never written": ['fmt.Println(corev1.PodSpec{ServiceAccountName: "runner"})'],
  }));
