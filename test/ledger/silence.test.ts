// A broken or unread install never reads as clean.
import { describe, expect, test } from "vitest";
import {
  append,
  CHART_ROLE,
  CONTROLLER,
  changed,
  chartOnly,
  chartRule,
  checkChange,
  checkEdited,
  DEPLOYMENT,
  findingsOf,
  goFile,
  healthy,
  importsFor,
  inReconcile,
  move,
  remove,
  replace,
  VALUES,
  write,
} from "../support/example.js";

const CHART = "charts/demo/Chart.yaml";
const CACHE_PODS = `${CONTROLLER}: pod cache`;
const DROP = "r.Delete(ctx, &corev1.Pod{})";
const NO_WATCH = ["error missing-permission secrets"];
const forgetWatch = replace(
  CHART_ROLE,
  "resources: [secrets]\n    verbs: [watch]",
  "resources: [secrets]\n    verbs: [get]",
);
const wrapRole = (test) => (repo) => write(CHART_ROLE, `{{- if ${test} }}\n${repo.read(CHART_ROLE)}{{- end }}\n`)(repo);
const flagWhen = (value, flag) => append(DEPLOYMENT, `          args: [{{ if ${value} }}"${flag}"{{ end }}]`);
const found = async (repo, ...steps) => findingsOf(await checkEdited(repo, ...steps));

test("the healthy operator is read in full, and is clean", async () => {
  const report = await checkEdited(healthy);
  expect([report.findings, report.notChecked]).toEqual([[], []]);
  expect(report.workloads).toMatchObject([
    { install: "charts/demo", account: "demo-operator", program: "cmd", matchedBy: "build output", coverage: "full" },
    { install: "config/default", coverage: "full" },
  ]);
});

describe("a workload without its RBAC", () => {
  test.each([
    ["behind a value that values.yaml does not have", chartOnly, wrapRole(".Values.rbacCreate")],
    ["that .helmignore leaves out", chartOnly, write("charts/demo/.helmignore", "rbac.yaml\n")],
    ["deleted from the chart", healthy, remove(CHART_ROLE)],
    ["dropped from the overlay", healthy, replace("config/default/kustomization.yaml", "  - ../rbac\n", "")],
  ])("%s is an error", async (_, repo, step) => expect(await found(repo, step)).toEqual(["error unbound"]));

  test("is a note where values.yaml switches the RBAC off", async () => {
    expect(await found(chartOnly, wrapRole(".Values.managed"), append(VALUES, "managed: false"))).toEqual([
      "note unbound",
    ]);
  });

  test("is the user's business under values that the user names", async () => {
    const config = "installs: [{path: charts/demo, values: [own.yaml]}]";
    const steps = [write("own.yaml", "managed: false"), write(".github/rolecall.yml", config)];
    const report = await checkEdited(chartOnly, wrapRole(".Values.managed"), append(VALUES, "managed: true"), ...steps);
    expect(report.findings).toEqual([]);
    expect(report.suppressed[0]).toMatchObject({
      installs: ["charts/demo"],
      reason: "These values leave RBAC to the user.",
    });
  });

  test("is passed over when it runs nothing that calls the API server", async () => {
    const docs = [write("charts/web/Chart.yaml", "apiVersion: v2\nname: web\nversion: 1.0.0\n")];
    const pod =
      "kind: Deployment\nmetadata: {name: web}\nspec:\n  template:\n    spec:\n      containers: [{name: web, image: nginx}]\n";
    const report = await checkEdited(chartOnly, ...docs, write("charts/web/templates/web.yaml", pod));
    expect([report.installs.length, report.passedOver.map(({ what }) => what)]).toEqual([
      1,
      ["charts/web", CACHE_PODS],
    ]);
  });
});

describe("no name excuses a lack", () => {
  test.each(["referenceGrant", "kubeRbacProxy", "metrics"])(
    "of a value called %s that also sets a flag",
    async (name) => {
      const value = `.Values.${name}.enabled`;
      const steps = [
        chartRule("", "pods", "delete", value),
        append(VALUES, `${name}: {enabled: false}`),
        flagWhen(value, "--v=2"),
      ];
      expect(await found(chartOnly, inReconcile(DROP), ...steps)).toEqual(["error missing-permission pods"]);
    },
  );

  test("of a value that takes the rule away", async () => {
    const value = ".Values.kubeRbacProxy.enabled";
    const steps = [
      chartRule("", "pods", "delete", value),
      append(VALUES, "kubeRbacProxy: {enabled: true}"),
      flagWhen(value, "--v=2"),
    ];
    expect(await found(chartOnly, inReconcile(DROP), ...steps)).toEqual(["error missing-permission pods"]);
  });

  test("of a watch on another project's kind", async () => {
    const owns = "Owns(&monitoringv1.ServiceMonitor{}).";
    const value = ".Values.metrics";
    const steps = [
      replace(CONTROLLER, "\t\tComplete(", `\t\t${owns}\n\t\tComplete(`),
      importsFor(CONTROLLER, owns),
      chartRule("monitoring.coreos.com", "servicemonitors", "list, watch", value),
      append(VALUES, "metrics: false"),
      flagWhen(value, "--v=2"),
    ];
    expect(await found(chartOnly, ...steps)).toEqual(["error missing-permission servicemonitors"]);
  });

  test("of a value with `log` in it", async () => {
    const steps = [
      inReconcile(`if os.Getenv("MODE") == "snapshot" { ${DROP} }`),
      append(VALUES, "logicalBackup:\n  # One of: none, snapshot\n  mode: none"),
      append(DEPLOYMENT, '          env: [{name: MODE, value: "{{ .Values.logicalBackup.mode }}"}]'),
    ];
    expect(await found(chartOnly, ...steps)).toEqual(["warning missing-permission pods"]);
  });
});

describe("an awkward install is still checked:", () => {
  const library = 'dependencies: [{name: common, version: 2.0.0, repository: "https://charts.invalid"}]';
  const fails = `{{- $missing := list }}
{{- if not .Values.url }}{{ $missing = append $missing "url" }}{{ end }}
{{- if not .Values.token }}{{ $missing = append $missing "token" }}{{ end }}
{{- if $missing }}{{ fail (printf "set %s" (join ", " $missing)) }}{{ end }}`;

  test.each<[string, ...unknown[]]>([
    ["a chart with `test` in its name", move("charts/demo", "charts/load-test-operator")],
    [
      "a Chart.yaml that a script generates",
      replace(CHART, "\nversion: 0.1.0", "\nversion: $VERSION"),
      move(CHART, "charts/demo/Chart-template.yaml"),
    ],
    ["a Chart.yaml that only helm reads", append(CHART, 'home: "two,\nlines"')],
    ["a kubeVersion with a v", append(CHART, 'kubeVersion: "<v1.31.0"')],
    [
      "a library chart that was not downloaded",
      append(CHART, library),
      ...[CHART_ROLE, DEPLOYMENT].map((path) =>
        replace(path, "{{ .Release.Name }}-operator", '{{ include "common.names.fullname" . }}'),
      ),
      replace(CHART_ROLE, "rbac.authorization.k8s.io/v1", '{{ include "common.rbac.apiVersion" . }}'),
      replace(
        DEPLOYMENT,
        "\nspec:",
        '\n  labels: {{- include "common.labels" (dict "context" $) | nindent 4 }}\nspec:',
      ),
    ],
    [
      "a subchart's defaults that were not downloaded",
      append(CHART, library),
      append(DEPLOYMENT, "# {{ .Values.common.auth.user }}"),
    ],
    [
      "a `fail` that asks for several values",
      append(VALUES, 'url: ""\ntoken: ""'),
      write("charts/demo/templates/check.yaml", fails),
    ],
    [
      "any kind with a pod template",
      replace(DEPLOYMENT, "apps/v1\nkind: Deployment", "argoproj.io/v1alpha1\nkind: Rollout"),
    ],
  ])("%s", async (_, ...steps) => {
    const report = await checkEdited(healthy, forgetWatch, ...steps);
    expect([findingsOf(report), report.notChecked.filter(({ cause }) => cause === "broken")]).toEqual([NO_WATCH, []]);
  });

  test("but no stand-in takes the place of rules", async () => {
    const rules = replace(CHART_ROLE, "rules:\n", 'rules:\n  {{- include "common.rules" . | nindent 2 }}\n');
    const report = await checkEdited(healthy, forgetWatch, append(CHART, library), rules);
    expect([report.findings, report.notChecked]).toMatchObject([[], [{ what: "charts/demo", cause: "limit" }]]);
  });

  test("CRDs that are applied apart from the overlay", async () => {
    const crd = "config/crd/demo.example.com_caches.yaml";
    const other = (repo) =>
      write("config/crd/other.yaml", repo.read(crd).replaceAll("cache", "shard").replaceAll("Cache", "Shard"))(repo);
    const steps = [replace("config/default/kustomization.yaml", "  - ../crd\n", ""), other];
    expect(await found(healthy, ...steps)).toEqual([]);
    expect(await found(healthy, ...steps, write("config/crd/kustomization.yaml", "resources: [other.yaml]"))).toEqual([
      "error missing-crd caches",
    ]);
  });

  test("a base that the project also releases", async () => {
    const steps = [
      move("config/default", "config/core"),
      write("config/ha/kustomization.yaml", "resources: [../core]"),
    ];
    const paths = async (makefile) => {
      const { installs, passedOver } = await checkEdited(
        healthy,
        remove("charts"),
        ...steps,
        write("Makefile", makefile),
      );
      return [installs.map(({ path }) => path), passedOver.map(({ what }) => what)];
    };
    expect(await paths("")).toEqual([["config/ha"], ["config/core", CACHE_PODS]]);
    expect(await paths("release:\n\t$(KUSTOMIZE) build config/core > install.yaml\n")).toEqual([
      ["config/core", "config/ha"],
      ["errors in config/ha", CACHE_PODS],
    ]);
  });
});

test("a change to a role under third_party/ is not skipped", async () => {
  const base = changed(
    healthy,
    move("config/rbac", "third_party/rbac"),
    replace("config/default/kustomization.yaml", "../rbac", "../../third_party/rbac"),
  );
  const report = await checkChange(base, replace("third_party/rbac/role.yaml", "verbs: [watch]", "verbs: [get]"));
  expect(findingsOf(report)).toEqual(["new error missing-permission secrets"]);
});

describe("code that was not read is listed, and its workload is partial:", () => {
  const sweep = "func Sweep(ctx context.Context, c client.Client) {}";

  test.each<[string, string, ...unknown[]]>([
    [
      "a package that is not checked out",
      "example.com/demo-operator/internal/sweep",
      inReconcile("sweep.Sweep(ctx, r.Client)", { sweep: "example.com/demo-operator/internal/sweep" }),
    ],
    [
      "a library that is handed the client, once",
      "example.org/tidy",
      inReconcile("tidy.Pods(ctx, r.Client); tidy.New(1).With(r.Client)", { tidy: "example.org/tidy" }),
    ],
    [
      "a build tag that the Dockerfile sets",
      "build tag `paid`",
      goFile("internal/controller/paid.go", `//go:build paid\n\npackage controller\n\n${sweep}`),
      replace("Dockerfile", "go build", "go build -tags paid"),
    ],
    [
      "a kind that is set from the object itself",
      expect.stringContaining(CONTROLLER),
      inReconcile(`var object client.Object = &unstructured.Unstructured{}
	kind, _ := apiutil.GVKForObject(object, r.Scheme())
	object.GetObjectKind().SetGroupVersionKind(kind)
	r.Create(ctx, object)`),
    ],
  ])("%s", async (_, what, ...steps) => {
    expect(await checkEdited(chartOnly, ...steps)).toMatchObject({
      notChecked: [{ what }],
      workloads: [{ coverage: "partial" }],
    });
    expect((await checkChange(chartOnly, ...steps)).notChecked).toMatchObject([{ what, new: true }]);
    expect(
      (await checkChange(changed(chartOnly, ...steps), replace(CONTROLLER, "// CacheRec", "//\n// CacheRec")))
        .notChecked[0].new,
    ).toBeUndefined();
  });
});

test("a document over the size limit costs only its own install", async () => {
  const huge = `kind: ConfigMap\napiVersion: v1\nmetadata:\n  name: big\ndata:\n  text: ${"x".repeat(5e6)}\n`;
  const steps = [
    write("config/default/big.yaml", huge),
    replace("config/default/kustomization.yaml", "  - ../rbac\n", "  - ../rbac\n  - big.yaml\n"),
  ];
  const report = await checkEdited(healthy, forgetWatch, ...steps);
  expect([findingsOf(report), report.notChecked]).toMatchObject([
    NO_WATCH,
    [{ what: "config/default", why: expect.stringContaining("4 MB") }],
  ]);
});
