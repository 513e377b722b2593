import { describe, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import {
  binding,
  chart,
  deployment,
  manifests,
  need,
  OWN,
  propose,
  RELEASE_NAMESPACE,
  role,
  rule,
} from "../support/fixes.js";

const PODS = rule("", "pods", "get, list");
const NODES = rule("", "nodes", "get");
const RBAC = "deploy/rbac.yaml";
const TEMPLATE = "chart/templates/rbac.yaml";
const manager = (rules) => role("manager", rules) + binding("manager");
const inChart = { accountNamespace: RELEASE_NAMESPACE };

describe("a lacking verb", () => {
  test("is added to the rule that has that resource alone", async () => {
    const { findings, left } = await propose(manifests(manager(PODS)), [need("pods", "get list watch")]);
    expect(findings.map(({ fix }) => fix)).toMatchObject([
      { verified: true, edits: [{ path: RBAC, line: 9, remove: 1, insert: ["  verbs: [get, list, watch]"] }] },
    ]);
    expect(left).toEqual([]);
  });

  test("gets a rule of its own beside one that covers other resources", async () => {
    const [shared, last] = [rule("", "pods, secrets", "get"), rule("apps", "deployments", "get")];
    const { changed } = await propose(manifests(manager(shared + last)), [need("pods", "get delete")]);
    expect(changed).toEqual({ [RBAC]: manager(shared + rule("", "pods", "delete") + last) });
  });

  test("is not added through an anchor", async () => {
    const anchored = rule("", "pods", "get").replace("verbs: ", "verbs: &read ");
    const alias = rule("apps", "deployments", "").replace("[]", "*read");
    const { changed } = await propose(manifests(manager(anchored + alias)), [need("pods", "delete")]);
    expect(changed).toEqual({ [RBAC]: manager(anchored + rule("", "pods", "delete") + alias) });
  });
});

test("a lacking name joins a rule's resourceNames", async () => {
  const named = (names) => manager(`${rule("", "secrets", "get")}  resourceNames: [${names}]\n`);
  const { changed } = await propose(manifests(named("ca")), [need("secrets", "get", { resourceNames: ["tls"] })]);
  expect(changed).toEqual({ [RBAC]: named("ca, tls") });
});

test("a write joins the block that writes its resource, not a later one that only reads it", async () => {
  const own = `# What the operator manages\n${rule("apps", "daemonsets, deployments", "create, update")}`;
  const handedOut = `# What it hands to its agent\n${PODS}${rule("apps", "deployments, replicasets", "get, list")}`;
  const { changed } = await propose(manifests(manager(own + handedOut)), [
    need("apps/deployments/finalizers", "update"),
  ]);
  expect(changed[RBAC]).toBe(manager(own + rule("apps", "deployments/finalizers", "update") + handedOut));
});

test("a new rule keeps a sorted role sorted", async () => {
  const [core, apps, rbac] = [PODS, rule("apps", "deployments", "get"), rule("policy", "poddisruptionbudgets", "get")];
  const needs = [need("batch/jobs", "get create"), need("configmaps", "get")];
  const { changed } = await propose(manifests(manager(core + apps + rbac)), needs);
  expect(changed[RBAC]).toBe(
    manager(rule("", "configmaps", "get") + core + apps + rule("batch", "jobs", "create, get") + rbac),
  );
});

test("a new rule goes last when an overlay picks rules by number", async () => {
  const rules = NODES + PODS + rule("apps", "deployments", "get");
  const patch = "- target: { kind: ClusterRole }\n  patch: |\n    - op: remove\n      path: /rules/1\n";
  const files = {
    ...manifests(manager(rules)),
    "deploy/kustomization.yaml": `resources: [operator.yaml, rbac.yaml]\npatches:\n${patch}`,
  };
  const { changed } = await propose(files, [need("configmaps", "create")]);
  expect(changed[RBAC]).toBe(manager(rules + rule("", "configmaps", "create")));
});

test.each([
  ["a wildcard", need("pods", "*")],
  ["escalate", need("rbac.authorization.k8s.io/roles", "escalate")],
  ["a name that is a template", need("secrets", "get", { resourceNames: ["{{ .Values.x }}"] })],
])("no fix grants %s", async (_, wanted) => {
  const { findings, rechecks } = await propose(manifests(manager(PODS)), [wanted]);
  expect(findings.map(({ fix }) => fix)).toEqual([undefined]);
  expect(rechecks).toBe(0);
});

describe("the role that takes a grant", () => {
  const local = (rules, name = "election") => role(name, rules, "system") + binding(name, { namespace: "system" });
  const LEASES = need("coordination.k8s.io/leases", "get", { scope: OWN });
  const LEASE_RULE = rule("coordination.k8s.io", "leases", "get");

  test("reaches no further than the need", async () => {
    const { changed } = await propose(manifests(manager(PODS) + local(PODS)), [LEASES]);
    expect(changed[RBAC]).toBe(manager(PODS) + local(PODS + LEASE_RULE));
  });

  test("is not one that another account holds", async () => {
    const common = role("common", PODS + PODS) + binding("common", { accounts: ["operator", "web"] });
    const files = { ...manifests(common + manager(PODS)), "deploy/web.yaml": deployment({ name: "web" }) };
    const { changed } = await propose(files, [need("secrets", "get")]);
    expect(changed[RBAC]).toBe(common + manager(PODS + rule("", "secrets", "get")));
  });

  test("is a new one where none will do, and one serves several findings", async () => {
    const { changed, left } = await propose(manifests(manager(PODS)), [LEASES, need("secrets", "get", { scope: OWN })]);
    const rules = rule("", "secrets", "get") + LEASE_RULE;
    expect(changed[RBAC]).toBe(manager(PODS) + local(rules, "manager-local"));
    expect(left).toEqual([]);
  });

  test("is not one for another purpose, when the main one is shared", async () => {
    const shared = role("manager", PODS.repeat(4)) + binding("manager", { accounts: ["operator", "web"] });
    const metrics = role("metrics", rule("authentication.k8s.io", "tokenreviews", "create")) + binding("metrics");
    const files = { ...manifests(shared + metrics), "deploy/web.yaml": deployment({ name: "web" }) };
    const { changed } = await propose(files, [need("nodes", "get")]);
    const why = "# Not in the role that is bound above, whose other subjects do not need these.\n";
    const own = role("manager-cluster", NODES).replace("rules:", `${why}rules:`) + binding("manager-cluster");
    expect(changed[RBAC]).toBe(shared + own + metrics);
  });

  describe("in a namespace that the code names", () => {
    const inNamespace = (name) => [need("configmaps", "get", { scope: { in: "namespaces", names: [name] } })];

    test("is a new one, if every cluster has that namespace", async () => {
      const [name, namespace] = ["manager-kube-system", "kube-system"];
      const added = role(name, rule("", "configmaps", "get"), namespace) + binding(name, { namespace });
      const { changed } = await propose(manifests(manager(PODS)), inNamespace(namespace));
      expect(changed[RBAC]).toBe(manager(PODS) + added);
    });

    test("is none otherwise, since it would fail the install where the namespace is missing", async () => {
      const { findings } = await propose(manifests(manager(PODS)), inNamespace("monitoring"));
      expect(findings.map(({ fix }) => fix)).toEqual([undefined]);
    });
  });

  test("may be bound to a subject whose namespace a base leaves open", async () => {
    const open = (rules) => manager(rules).replace("  namespace: system\n", "");
    const files = { ...manifests(open(PODS)), "deploy/kustomization.yaml": "resources: [operator.yaml, rbac.yaml]\n" };
    expect((await propose(files, [need("nodes", "get")])).changed[RBAC]).toBe(open(PODS + NODES));
  });

  test("takes over a rule that was in the wrong scope", async () => {
    const nodes = rule("", "nodes", "list");
    const { changed } = await propose(manifests(manager(PODS) + local(PODS + nodes)), [need("nodes", "list")]);
    expect(changed[RBAC]).toBe(manager(PODS + nodes) + local(PODS));
  });

  test("leaves leader election its own rule for events", async () => {
    const events = rule("", "events", "create, patch");
    const election = local(rule("coordination.k8s.io", "leases", "get") + events);
    const { changed } = await propose(manifests(manager(PODS) + election), [need("events", "create patch")]);
    expect(changed[RBAC]).toBe(manager(PODS + events) + election);
  });

  test("leaves a misplaced rule that grants more than is moved", async () => {
    const secrets = rule("", "secrets", "list, delete");
    const { changed } = await propose(manifests(manager(PODS) + local(PODS + secrets)), [need("secrets", "list")]);
    expect(changed[RBAC]).toBe(manager(PODS + rule("", "secrets", "list")) + local(PODS + secrets));
  });
});

describe("in a chart", () => {
  const templated = (rules) => role("manager", rules) + binding("manager", inChart);

  test.each([
    ["alone", ""],
    [
      "beside a ClusterRole that stays",
      role("kinds", rule("", "nodes, namespaces, persistentvolumes", "get")) + binding("kinds", inChart),
    ],
  ])("a role that a value makes a Role, %s, gets the choice and no patch", async (_, beside) => {
    const inRelease = { ...inChart, namespace: RELEASE_NAMESPACE };
    const either = (narrow, wide) => `{{- if .Values.rbac.namespaced }}\n${narrow}{{- else }}\n${wide}{{- end }}\n`;
    const manager = role("manager", PODS + rule("", "secrets", "list")).replace(
      "kind: ClusterRole\n",
      either("kind: Role\n", "kind: ClusterRole\n"),
    );
    const rbac = manager + either(binding("manager", inRelease), binding("manager", inChart)) + beside;
    const files = chart({ "rbac.yaml": rbac }, "rbac:\n  namespaced: false\n");
    const { findings } = await propose(files, [need("pods", "list")]);
    expect(findings.map(({ rule, fix, noFix }) => [rule, fix?.patch, noFix])).toEqual([
      ["scope", undefined, expect.stringContaining("The namespaced mode keeps")],
    ]);
  });

  test("a need that always holds stays out of a gated block", async () => {
    const gated = `{{- if .Values.jobs }}\n${rule("batch", "jobs", "get")}{{- end }}\n`;
    const { changed } = await propose(chart({ "rbac.yaml": templated(PODS + gated) }, "jobs: true\n"), [
      need("batch/cronjobs", "get"),
    ]);
    expect(changed).toEqual({ [TEMPLATE]: templated(PODS + rule("batch", "cronjobs", "get") + gated) });
  });

  describe("a need that a value switches on", () => {
    const workload = { args: "--jobs={{ .Values.jobs }}" };
    const gate = { kind: "setting", state: "on", when: "`--jobs` is on", explicit: true };
    const needs = ({ values }) => (values.jobs ? [need("batch/cronjobs", "get", { gate })] : []);
    const ifJobs = (rules) => `{{- if .Values.jobs }}\n${rules}{{- end }}\n`;
    const added = rule("batch", "cronjobs", "get");

    test("goes into that value's block", async () => {
      const files = chart({ "rbac.yaml": templated(PODS + ifJobs(PODS)) }, "jobs: false\n", workload);
      expect((await propose(files, needs)).changed[TEMPLATE]).toBe(templated(PODS + ifJobs(PODS + added)));
    });

    test("gets such a block after the include, if the rules are in a define", async () => {
      const include = '{{ include "rules" (dict) }}\n';
      const templates = {
        "rbac.yaml": templated(include),
        "_helpers.tpl": `{{- define "rules" -}}\n${PODS}{{- end -}}\n`,
      };
      const { changed } = await propose(chart(templates, "jobs: false\n", workload), needs);
      expect(changed).toEqual({ [TEMPLATE]: templated(include + ifJobs(added)) });
    });

    test("gets a role in such a block, if the chart has no role that reaches far enough", async () => {
      const local =
        role("manager", PODS, RELEASE_NAMESPACE) + binding("manager", { ...inChart, namespace: RELEASE_NAMESPACE });
      const { changed } = await propose(chart({ "rbac.yaml": local }, "jobs: false\n", workload), needs);
      expect(changed[TEMPLATE]).toBe(
        local + ifJobs(role("manager-cluster-jobs", added) + binding("manager-cluster-jobs", inChart)),
      );
    });

    test("gets such a block if there is none", async () => {
      const files = chart({ "rbac.yaml": templated(PODS) }, "jobs: false\n", workload);
      expect((await propose(files, needs)).changed[TEMPLATE]).toBe(templated(PODS + ifJobs(added)));
    });
  });

  test("every copy of the role is edited, and a define that two share only once", async () => {
    const inRelease = { ...inChart, namespace: RELEASE_NAMESPACE };
    const local = (rules) => role("manager", rules, RELEASE_NAMESPACE) + binding("manager", inRelease);
    const include = '{{ include "rules" . }}\n';
    const modes = (copy) =>
      `{{- if .Values.old }}\n${templated(copy)}{{- else if .Values.local }}\n${local(include)}{{- else }}\n${templated(include)}{{- end }}\n`;
    const define = (rules) => `{{- define "rules" -}}\n${rules}{{- end -}}\n`;
    const files = chart(
      { "rbac.yaml": modes(PODS + NODES), "_helpers.tpl": define(PODS) },
      "old: false\nlocal: false\n",
    );
    const { findings, changed } = await propose(files, [need("pods", "watch", { scope: { in: "somewhere" } })]);
    const watching = rule("", "pods", "get, list, watch");
    expect(changed).toEqual({ [TEMPLATE]: modes(watching + NODES), "chart/templates/_helpers.tpl": define(watching) });
    expect(findings.map(({ fix }) => fix.edits.length)).toEqual([2]);
  });

  test("a need in the operator's namespace does not hang on the condition of its leader election role", async () => {
    const inRelease = { ...inChart, namespace: RELEASE_NAMESPACE };
    const local = (name, rules) => role(name, rules, RELEASE_NAMESPACE) + binding(name, inRelease);
    const rbac = (more) =>
      `{{- if .Values.rbac.create }}\n${role("manager", PODS)}{{- if .Values.elect }}\n${binding("manager", inChart)}${local("election", PODS)}{{- else }}\n${binding("manager", inChart)}{{- end }}\n${more}{{- end }}\n`;
    const files = chart({ "rbac.yaml": rbac("") }, "elect: true\nrbac:\n  create: true\n", {
      args: "--elect={{ .Values.elect }}",
    });
    const { changed } = await propose(files, [need("secrets", "get", { scope: OWN })]);
    expect(changed[TEMPLATE]).toBe(rbac(local("operator-local", rule("", "secrets", "get"))));
  });

  test("a need in the namespaces that a value lists gets a role in each", async () => {
    const needs = ({ values }) =>
      values.watchNamespaces
        ? [need("pods", "list", { scope: { in: "namespaces", names: values.watchNamespaces.split(",") } })]
        : [];
    const before =
      role("manager", PODS, RELEASE_NAMESPACE) + binding("manager", { ...inChart, namespace: RELEASE_NAMESPACE });
    const files = chart({ "rbac.yaml": before }, 'watchNamespaces: ""\n', {
      args: '"--namespaces={{ .Values.watchNamespaces }}"',
    });
    const { changed, left } = await propose(files, needs);
    const [name, namespace] = ["manager-watch-namespaces", "{{ $namespace }}"];
    const pair =
      role(name, rule("", "pods", "list"), namespace) +
      binding(name, { namespace, accountNamespace: "{{ $.Release.Namespace }}" });
    const loop =
      '{{- range $namespace := $.Values.watchNamespaces | default "" | nospace | splitList "," | compact }}\n';
    expect(changed[TEMPLATE]).toBe(`${before}${loop}${pair}{{- end }}\n`);
    expect(left).toEqual([]);
  });

  test("rules that live in values are edited there", async () => {
    const files = chart({ "rbac.yaml": templated("{{- toYaml .Values.rules | nindent 0 }}\n") }, `rules:\n${PODS}`);
    const { changed } = await propose(files, [need("pods", "watch")]);
    expect(changed).toEqual({ "chart/values.yaml": `rules:\n${rule("", "pods", "get, list, watch")}` });
  });

  test("a new role is templated and gated as the binding before it", async () => {
    const name = "{{ .Release.Name }}";
    const before = role(name, PODS, RELEASE_NAMESPACE) + binding(name, { ...inChart, namespace: RELEASE_NAMESPACE });
    const gated = (text) => `{{- if .Values.rbac.create }}\n${text}{{- end }}\n`;
    const { changed } = await propose(chart({ "rbac.yaml": gated(before) }, "rbac:\n  create: true\n"), [
      need("nodes", "get"),
    ]);
    expect(changed[TEMPLATE]).toBe(
      gated(before + role(`${name}-cluster`, NODES) + binding(`${name}-cluster`, inChart)),
    );
  });
});

test("a bundle's binding is not pointed at the namespace that Rolecall made up", async () => {
  const csv = `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: { name: demo.v1.0.0 }
spec:
  install:
    spec:
      deployments:
      - name: operator
        spec: { template: { spec: { serviceAccountName: operator, containers: [{ image: example.com/operator }] } } }
`;
  const rbac = role("reader", rule("", "pods", "get")) + binding("reader", { accountNamespace: "demo-system" });
  const files = { "bundle/manifests/demo.clusterserviceversion.yaml": csv, "bundle/manifests/rbac.yaml": rbac };
  const { findings } = await propose(files, [need("pods", "get")]);
  expect(findings).toMatchObject([{ rule: "unbound", fix: undefined, noFix: expect.stringContaining("users choose") }]);
});

test("a ClusterServiceVersion gets the section that it lacks", async () => {
  const path = "bundle/manifests/demo.clusterserviceversion.yaml";
  const csv = (more) => `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: demo.v1.0.0
spec:
  install:
    spec:
${more}      deployments:
      - name: operator
        spec:
          template:
            spec:
              serviceAccountName: operator
              containers:
              - image: example.com/operator
      permissions:
      - rules:
        - { apiGroups: [""], resources: [pods], verbs: [get] }
        serviceAccountName: operator
`;
  const { changed } = await propose({ [path]: csv("") }, [need("nodes", "get")]);
  expect(changed[path]).toBe(
    csv(`      clusterPermissions:
      - rules:
        - apiGroups:
          - ""
          resources:
          - nodes
          verbs:
          - get
        serviceAccountName: operator
`),
  );
});

test("a JSON list of objects stays JSON", async () => {
  const json = (...more) => {
    const rules = [{ apiGroups: [""], resources: ["pods"], verbs: ["get", ...more.map(() => "list")] }, ...more];
    const items = parseAllDocuments(manager(PODS)).map((document) => document.toJS());
    return JSON.stringify({ apiVersion: "v1", kind: "List", items: [{ ...items[0], rules }, items[1]] }, null, 2);
  };
  const files = { "deploy/operator.yaml": deployment(), "deploy/rbac.json": json() };
  const { changed } = await propose(files, [need("pods", "list"), need("nodes", "get")]);
  expect(changed).toEqual({ "deploy/rbac.json": json({ apiGroups: [""], resources: ["nodes"], verbs: ["get"] }) });
});

test("a resource joins a rule with its group and verbs, unless that rule is to get another verb", async () => {
  const files = manifests(manager(PODS));
  const nodes = need("nodes", "get list");
  expect((await propose(files, [nodes])).changed[RBAC]).toBe(manager(rule("", "nodes, pods", "get, list")));
  expect((await propose(files, [nodes, need("pods", "delete")])).changed[RBAC]).toBe(
    manager(rule("", "pods", "delete, get, list") + rule("", "nodes", "get, list")),
  );
});

test.each([
  ["leader election", rule("", "configmaps", "get") + rule("coordination.k8s.io", "leases", "get"), "configmaps"],
  ["viewers", rule("demo.io", "widgets", "get") + rule("demo.io", "widgets/status", "get"), "demo.io/widgets"],
])("the role for %s takes no grant, though it names the resource", async (_, rules, resource) => {
  const other = role("other", rules) + binding("other");
  const { changed } = await propose(manifests(manager(PODS) + other), [need(resource, "delete")]);
  expect(changed[RBAC].endsWith(other)).toBe(true);
  expect(changed[RBAC]).toContain("verbs: [delete]");
});

test("a read that may be cached or live gets the choice, unless another call settles it", async () => {
  const either = need("secrets", "get", { orVerbs: ["list", "watch"] });
  const { findings } = await propose(manifests(manager(PODS)), [either]);
  expect(findings).toMatchObject([
    { fix: undefined, noFix: expect.stringMatching(/^Grant `get` if .* or `list` and `watch` if/) },
  ]);
  expect((await propose(manifests(manager(PODS)), [either, need("secrets", "get")])).left).toEqual([]);
});

test("a verb that the code may never send stays out of the patch for one that it does", async () => {
  const possible = need("secrets", "create", { unproven: [{ claim: "request", why: "it may exist" }] });
  const { changed } = await propose(manifests(manager(PODS)), [need("secrets", "patch"), possible]);
  expect(changed[RBAC]).toContain("verbs: [patch]");
});
