import { describe, expect, test } from "vitest";
import { inventoryOf, usagesOf } from "../../src/access/usage/index.js";
import { chartOnly, checkEdited, findingsOf, remove, write } from "../support/example.js";
import { analysisOf, cases, findings, grant, manifestOf } from "../support/go-operator.js";
import { hook, required } from "../support/pods.js";

const IMAGE = "registry.k8s.io/kubectl:v1.34.0";
const script = (text, rest = {}) => ({ image: IMAGE, command: ["/bin/sh", "-ec", text], ...rest });

const UNREAD = "unchecked deploy/operator.yaml";

describe("what a container's kubectl needs", () =>
  cases(required, {
    "as the command": [{ image: IMAGE, command: ["kubectl", "get", "po"] }, "list pods in system"],
    "as the image's entry point": [{ image: IMAGE, args: ["-n", "other", "get", "svc/a"] }, "get services in other"],
    "short names, groups and lists": [
      script("kubectl get sts,widget -A; kubectl get crd x; kubectl get deployments.v1.apps a"),
      "list statefulsets.apps cluster",
      "list widgets.demo.example.com cluster",
      "get customresourcedefinitions.apiextensions.k8s.io cluster",
      "get deployments.apps in system",
    ],
    "variables of the script and the pod": [
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is shell
      script('K="kubectl -n $WHERE"\nfor kind in cm ${OTHER:-secret}; do $K delete "$kind" a; done', {
        env: { WHERE: "other" },
      }),
      "delete configmaps in other",
      "delete secrets in other",
    ],
    "a namespace that is not known": [script('kubectl get cm a -n "$(date)"'), "get configmaps somewhere"],
    "functions, called or not": [
      script('drop() { kubectl delete "$@"; }\nunused() { kubectl get nodes; }\ndrop job a'),
      "delete jobs.batch in system",
    ],
    "a test that the pod settles": [
      script(
        'if [ "$WIPE" = "true" ]; then kubectl get pvc; elif [ -n "$WIPE" ]; then kubectl get cm; else kubectl get sa; fi',
        { env: { WIPE: "false" } },
      ),
      "list configmaps in system",
    ],
    "an early exit": [script('kubectl get cm\n[ -z "$MORE" ] && exit 0\nkubectl get sa'), "list configmaps in system"],
    "names piped to xargs": [
      script("kubectl get jobs -o name | grep old | xargs -r kubectl delete"),
      "delete,list jobs.batch in system",
    ],
    "names read in a loop": [
      script(
        "for name in $(kubectl get po -o jsonpath='{.items[*].metadata.name}'); do kubectl label po $name a=b; done",
      ),
      "list pods in system",
      "get,patch pods somewhere",
    ],
    "a here-document through a pipe": [
      script(
        "cat <<EOF | kubectl create -f -\napiVersion: v1\nkind: $KIND\nmetadata:\n  name: a\n  namespace: other\nEOF",
        { env: { KIND: "Secret" } },
      ),
      "create secrets in other",
    ],
    "a manifest that the script writes": [
      script("cat > /tmp/a.yaml <<'EOF'\napiVersion: batch/v1\nkind: Job\nEOF\nkubectl create -f /tmp/a.yaml"),
      "create jobs.batch in system",
    ],
    "a dry run that is applied": [
      script("kubectl create cm a --dry-run=client -o yaml | kubectl apply -f -"),
      "get configmaps in system",
      "create,patch configmaps in system (unknown)",
    ],
    "a script and manifests that the image holds": [
      {
        image: "example.org/tools",
        command: ["/scripts/up.sh"],
        files: {
          "tools/Dockerfile": "FROM alpine\nCOPY up.sh /scripts/\nCOPY config/crd /etc/crds\n",
          "tools/up.sh": "#!/bin/sh\nfor crd in /etc/crds/*.yaml; do kubectl create -f $crd; done\n",
        },
      },
      "create customresourcedefinitions.apiextensions.k8s.io cluster",
    ],
    "a file that is not seen": [script("kubectl get cm; kubectl apply -f /crds"), "list configmaps in system", UNREAD],
    "a kind that is not known": [
      script('kubectl get cm; kubectl delete "$(date)" a'),
      "list configmaps in system",
      UNREAD,
    ],
    "another client": [script("helm list; kubectl get cm"), "list configmaps in system", UNREAD],
    "another cluster": [script("kubectl get cm; kubectl --context=far get po"), "list configmaps in system", UNREAD],
    "a function that calls itself": [script("f() { kubectl get cm; f; }; f"), "list configmaps in system", UNREAD],
    "arguments that double": [script('kubectl get cm; f() { f "$@" "$@"; }; f a'), "list configmaps in system", UNREAD],
    "a file that doubles": [
      script(`kubectl get cm; echo 0123456789 > /f\n${"cat /f /f > /f\n".repeat(40)}`),
      "list configmaps in system",
      UNREAD,
    ],
    "30,000 lines": [script(`kubectl get cm\n${"other a\n".repeat(30_000)}`), "list configmaps in system", UNREAD],
  }));

describe("what is unused beside a kubectl that may run", () => {
  const DROP = "kubectl delete configmap lock";
  const exec = (...command) => ({ exec: { command } });
  async function unusedBy(text, more = {}) {
    const containers = [{ name: "job", ...script(text), ...more }];
    const metadata = { name: "job", namespace: "system" };
    const spec = { template: { spec: { serviceAccountName: "job", containers } } };
    const rules = grant(["list pods", "delete configmaps", "create secrets"], "system", "job");
    const analysis = await analysisOf({ objects: [{ apiVersion: "batch/v1", kind: "Job", metadata, spec }, ...rules] });
    const { grants } = inventoryOf(usagesOf(analysis).find(({ account }) => account.name === "job"));
    return grants.filter(({ status }) => status === "unused").map(({ resource }) => resource);
  }

  test.each([
    ["nowhere", `# ${DROP}`, {}, ["secrets", "configmaps"]],
    ["in a function that a trap names", `tidy() { ${DROP}; }\ntrap tidy EXIT`],
    ["in a trap's own text", `trap '${DROP}' EXIT`],
    ["behind a variable", `if kubectl get pods; then found=yes; fi\nif [ -z "$found" ]; then ${DROP}; fi`],
    ["after an exit", `exit 0\n${DROP}`],
    ["under another program", `find . -exec ${DROP} {} +`],
    ["on a kind that is not known", "trap 'kubectl delete \"$kind\" lock' EXIT"],
    ["in a lifecycle hook", "", { lifecycle: { preStop: exec(...DROP.split(" ")) } }],
    ["in a probe's script", "", { livenessProbe: exec("sh", "-c", DROP) }],
    ["through a variable", "K=\"kubectl -n a\"\ntrap 'timeout 5 $K create secret generic a' EXIT", {}, []],
  ])("%s", async (_, text, more = {}, unused = ["secrets"]) => {
    expect(await unusedBy(`kubectl get pods\n${text}`, more)).toEqual(unused);
  });

  test("in a hook of a container that runs none itself", async () => {
    const sidecars = [{ name: "idle", image: "busybox", lifecycle: { postStart: exec(...DROP.split(" ")) } }];
    const { grants } = inventoryOf(usagesOf(await analysisOf({ sidecars, rules: ["create,delete configmaps"] }))[0]);
    const statuses = grants
      .filter(({ resource }) => resource === "configmaps")
      .map(({ verb, status }) => [verb, status]);
    expect(Object.fromEntries(statuses)).toEqual({ create: "unused", delete: "unknown" });
  });
});

describe("how loud a refusal is", () =>
  cases(findings, {
    "one that stops the script": [script("kubectl get cm || exit 1"), "error missing-permission list configmaps"],
    "one that is handled": [script("kubectl get cm 2>/dev/null || true"), "note missing-permission list configmaps"],
    "a deletion by selector": [
      script("kubectl delete cm -l a=b", { rules: ["list,deletecollection configmaps"] }),
      "error missing-permission delete configmaps",
    ],
    "a deletion needs nothing else": [script("kubectl delete cm a", { rules: ["delete configmaps"] })],
    "a rule for the object's name": [
      script("kubectl wait --for=condition=established crd/a", {
        rules: ["get,list,watch customresourcedefinitions.apiextensions.k8s.io a"],
      }),
    ],
    "a rule for another name": [
      script("kubectl get cm a", { rules: ["get configmaps b"] }),
      "error missing-permission get configmaps",
    ],
  }));

test("an init container runs a script from a ConfigMap, and the finding points at its line", async () => {
  const metadata = { name: "job", namespace: "system" };
  const spec = {
    serviceAccountName: "job",
    volumes: [{ name: "scripts", configMap: { name: "job" } }],
    initContainers: [
      {
        name: "wait",
        image: IMAGE,
        command: ["bash", "/scripts/wait.sh"],
        volumeMounts: [{ name: "scripts", mountPath: "/scripts" }],
      },
    ],
    containers: [{ name: "done", image: "busybox" }],
  };
  const objects = [
    {
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata,
      data: { "wait.sh": "#!/bin/bash\nkubectl rollout status deploy/db\n" },
    },
    { apiVersion: "batch/v1", kind: "Job", metadata, spec: { template: { spec } } },
    ...grant(["get,list deployments.apps"], "system", "job"),
  ];
  const analysis = await analysisOf({ objects });
  expect(findings(analysis)).toEqual(["error missing-permission watch deployments.apps"]);
  const lines = manifestOf({ objects }).split("\n");
  expect(lines[analysis.detections[0].evidence[0].line - 1]).toContain("rollout status");
});

describe("a chart's Job", () => {
  const ANNOTATE = "kubectl annotate cm settings a=b --overwrite";

  test("that waits needs `watch`", async () => {
    const report = await checkEdited(
      chartOnly,
      hook("kubectl wait --for=condition=complete job/migrate", "get,list jobs.batch"),
    );
    expect(report.findings).toMatchObject([
      { severity: "error", resource: "jobs", verbs: ["watch"], fix: { verified: true } },
    ]);
  });

  test("that annotates needs `get`", async () => {
    const report = await checkEdited(chartOnly, hook(ANNOTATE, "patch configmaps"));
    expect(report.findings).toMatchObject([{ severity: "error", resource: "configmaps", verbs: ["get"] }]);
  });

  test("with all that it needs is read in full", async () => {
    const report = await checkEdited(chartOnly, hook(ANNOTATE, "get,patch configmaps"));
    expect([report.findings, report.notChecked]).toEqual([[], []]);
  });

  test("is an install by itself", async () => {
    const chart = write("charts/demo/Chart.yaml", "apiVersion: v2\nname: demo\nversion: 0.1.0\n");
    const report = await checkEdited(chartOnly, remove("charts"), chart, hook(ANNOTATE, "patch configmaps"));
    expect(findingsOf(report)).toEqual(["error missing-permission configmaps"]);
  });

  test.each([
    [".Release.IsUpgrade", {}],
    ["not .Release.IsInstall", {}],
    ["and .Release.IsUpgrade .Values.migrate", { migrate: true }],
  ])("that renders only if `%s` is checked", async (test, values) => {
    const path = "charts/demo/templates/hook.yaml";
    const wrap = (repo) => write(path, `{{- if ${test} }}\n${repo.read(path)}{{- end }}\n`)(repo);
    const { findings } = await checkEdited(chartOnly, hook(ANNOTATE, "patch configmaps"), wrap);
    expect(findings).toMatchObject([
      { resource: "configmaps", verbs: ["get"], variants: [values], fix: { verified: true } },
    ]);
  });

  const at = (event, weight = "0", policy = "before-hook-creation") => ({
    "helm.sh/hook": event,
    "helm.sh/hook-weight": weight,
    "helm.sh/hook-delete-policy": policy,
  });
  test.each([
    ["before the release", { job: at("pre-install") }, ["error unbound"]],
    ["after its deletion", { job: at("post-delete") }, ["error unbound"]],
    ["within the release", { job: at("post-install,pre-delete") }, []],
    ["after its hooks", { job: at("pre-install"), account: at("pre-install", "-1"), rbac: at("pre-install") }, []],
    [
      "with its account and before its role",
      { job: at("pre-install"), account: at("pre-install", "-1") },
      ["error unbound"],
    ],
    ["before heavier hooks", { job: at("post-install"), rbac: at("post-install", "5") }, ["error unbound"]],
    ["after hooks that stay", { job: at("pre-delete"), rbac: at("pre-install") }, []],
    [
      "after hooks that are cleaned up",
      { job: at("pre-delete"), rbac: at("pre-install", "0", "hook-succeeded") },
      ["error unbound"],
    ],
  ])("as a hook %s", async (_, annotations, expected) => {
    expect(findingsOf(await checkEdited(chartOnly, hook(ANNOTATE, "get,patch configmaps", annotations)))).toEqual(
      expected,
    );
  });

  test.each([
    ["a-job", ["error unbound"]],
    ["z-job", []],
  ])("as the hook %s, beside an account of the same weight", async (name, expected) => {
    const annotations = { job: at("pre-install"), account: at("pre-install"), rbac: at("pre-install") };
    const report = await checkEdited(chartOnly, hook(ANNOTATE, "get,patch configmaps", annotations, name));
    expect(findingsOf(report)).toEqual(expected);
  });
});
