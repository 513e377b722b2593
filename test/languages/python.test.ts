import { describe, expect, test } from "vitest";
import { crdOf, findings, needs, OWN_NAMESPACE, placedNeeds } from "../support/go-operator.js";
import { python } from "../support/program.js";

const { cases, analysisOf } = python;
const NODES = "core.list_node()";

describe("values", () => {
  cases(needs, {
    "constants of another module": [
      {
        code: `
          from app import names
          custom.delete_cluster_custom_object(names.GROUP, "v1", plural=names.PLURAL, name="a")`,
        files: {
          "app/__init__.py": "",
          "app/names.py": 'BASE = "example.com"\nGROUP = f"demo.{BASE}"\nPLURAL = "widgets"',
        },
      },
      "delete widgets.demo.example.com",
    ],
    "each caller's own pair": [
      `
      def drop(group, plural): custom.delete_cluster_custom_object(group, "v1", plural, "a")
      drop("a.io", "ants")
      drop("b.io", "bees")`,
      "delete ants.a.io",
      "delete bees.b.io",
    ],
    "each row's own pair": [
      `
      for group, plural in [("a.io", "ants"), ("b.io", "bees")]:
          custom.list_cluster_custom_object(group, "v1", plural)`,
      "list ants.a.io",
      "list bees.b.io",
    ],
    "fields and inherited methods": [
      `
      class Store:
          def __init__(self, group): self.group = group
          def drop(self): custom.delete_cluster_custom_object(self.group, "v1", self.plural, "a")
      class Ants(Store):
          plural = "ants"
      Ants("a.io").drop()`,
      "delete ants.a.io",
    ],
    "a method that is passed to a helper": [
      `
      def retry(call, *args, **kwargs): return call(*args, **kwargs)
      retry(custom.list_cluster_custom_object, "a.io", "v1", plural="ants")`,
      "list ants.a.io",
    ],
    "a method named in a string": ['getattr(core, "list_namespaced_pod")("a")', "list pods"],
    "a method that is not known": [`${NODES}\ngetattr(core, input())()`, "list nodes", "unchecked main.py"],
    "a kind that is not known": [
      `${NODES}\ncustom.list_cluster_custom_object("a.io", "v1", input())`,
      "list nodes",
      "unchecked main.py",
    ],
    "a client given to another library": [`${NODES}\nimport other\nother.run(core)`, "list nodes", "unchecked other"],
    "a syntax error": [`${NODES}\ndef broken(:`, "list nodes", "unchecked main.py"],
    "a byte order mark, CRLF and tabs": [
      {
        files: { "main.py": `\uFEFFfrom kubernetes import client\r\nif True:\r\n\tclient.CoreV1Api().list_node()\r\n` },
      },
      "list nodes",
    ],
  });
});

describe("reach", () => {
  cases(needs, {
    "a function that nothing names": [`core.list_namespace()\ndef unused(): ${NODES}`, "list namespaces"],
    "a function given to an unknown library": [
      `import other\ndef job(): ${NODES}\nother.later(job)`,
      "list nodes (unproven)",
    ],
    "a thread's target": [`import threading\ndef job(): ${NODES}\nthreading.Thread(target=job).start()`, "list nodes"],
    "a route": [`import flask\napp = flask.Flask("a")\n@app.get("/")\ndef home(): ${NODES}`, "list nodes"],
    "a test that is not followed": [`import other\nif other.ready(): ${NODES}`, "list nodes (unproven)"],
    "a test of an object": [`if core.list_namespace().items: ${NODES}`, "list namespaces", "list nodes"],
    "a field that nothing is seen to change": [
      `class A:\n    on = False\nif A().on: ${NODES}`,
      "list nodes (unproven)",
    ],
    "a default that a file may replace": [
      `c = {"on": True}\nc.update(load())\nif c["on"]: ${NODES}`,
      "list nodes (unproven)",
    ],
    "a field that may be set by name": [
      `class C:\n    on = True\nc = C()\nsetattr(c, input(), load())\nif c.on: ${NODES}`,
      "list nodes (unproven)",
    ],
    "a parameter that a library may pass": [
      `import other\ndef f(on=False):\n    if on: ${NODES}\nf()\nother.later(f)`,
      "list nodes (unproven)",
    ],
    "a method picked by a computed name": [
      `class A:\n    def do_a(self): ${NODES}\ngetattr(A(), "do_" + input())()`,
      "list nodes (unproven)",
    ],
    "an object given to a library": [
      `import other\nclass A:\n    def handle(self): ${NODES}\nother.serve(A())`,
      "list nodes (unproven)",
    ],
    "after a return in a try": [
      `def f():\n    try: return int("1")\n    except ValueError: pass\n    ${NODES}\nf()`,
      "list nodes",
    ],
    "other credentials": [
      `
      from kubernetes import config
      client.CoreV1Api(config.new_client_from_config_dict({})).list_node()
      core.list_namespace()`,
      "list nodes (unproven)",
      "list namespaces",
    ],
    "a subcommand picks the module": [
      {
        start: "python -m tool",
        args: ["b"],
        files: {
          "tool/__init__.py": "",
          "tool/__main__.py":
            'import sys, importlib\nimportlib.import_module({"a": ".a", "b": ".b"}[sys.argv[1]], "tool").main()',
          "tool/a.py": "from main import core\ndef main(): core.list_node()",
          "tool/b.py": "from main import core\ndef main(): core.list_namespace()",
        },
      },
      "list namespaces",
    ],
  });
});

describe("settings", () => {
  const byVariable = `if os.getenv("NODES", "false").lower() == "true": ${NODES}`;
  const byFlag = `
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--with-nodes", action="store_true")
    def run(nodes):
        if not nodes: return
        ${NODES}
    run(parser.parse_args().with_nodes)`;
  cases(needs, {
    "a variable that is not set": [byVariable, "list nodes (off)"],
    "a variable that is": [{ code: byVariable, env: { NODES: "True" } }, "list nodes (on)"],
    "a flag that is handed down": [byFlag, "list nodes (off)"],
    "a flag that is given": [{ code: byFlag, args: ["--with-nodes"] }, "list nodes (on)"],
    "a default that a setting replaces": [
      { code: `on = True\nif os.environ.get("OFF"): on = False\nif on: ${NODES}`, env: { OFF: "1" } },
      "list nodes (off)",
    ],
    "a list": [
      { code: `if "nodes" in os.getenv("KINDS", "").split(","): ${NODES}`, env: { KINDS: "pods,nodes" } },
      "list nodes (on)",
    ],
    "a repeated flag's default": [
      `import argparse\np = argparse.ArgumentParser()\np.add_argument("--kind", action="append", default=["nodes"])\nif "nodes" in p.parse_args().kind: ${NODES}`,
      "list nodes",
    ],
    click: [
      `import click\n@click.command()\n@click.option("--nodes", is_flag=True)\ndef main(nodes):\n    if nodes: ${NODES}\nmain()`,
      "list nodes (off)",
    ],
    pydantic: [
      {
        code: `from pydantic_settings import BaseSettings\nclass S(BaseSettings):\n    nodes: bool = True\nif S().nodes: ${NODES}`,
        env: { NODES: "false" },
      },
      "list nodes (off)",
    ],
  });
  cases(placedNeeds, {
    "a namespace from the environment": [
      {
        code: 'core.list_namespaced_pod(os.environ["NS"])\ncore.list_secret_for_all_namespaces()',
        env: { NS: OWN_NAMESPACE },
      },
      "list pods in system",
      "list secrets cluster",
    ],
  });
});

describe("kopf", () => {
  const handler = (decorator, body = "pass") => `import kopf\n@kopf.on.${decorator}\ndef handle(**_): ${body}`;
  const CRDS = "list,watch customresourcedefinitions.apiextensions.k8s.io cluster";
  const withStatus = `${crdOf("Gadget", "gadgets").replace(/^( *)scope:/m, "$1subresources: {status: {}}\n$1scope:")}`;
  cases(placedNeeds, {
    "an event handler only watches": [
      { start: "kopf run main.py", code: handler('event("pods")') },
      "list,watch pods cluster",
      CRDS,
    ],
    "a change handler patches, where it is told to look": [
      { start: "kopf run -n apps main.py", code: handler('create("apps", "v1", "deployments")') },
      "list,patch,watch deployments.apps in apps",
      CRDS,
    ],
    "a result goes to the status": [
      {
        start: "kopf run -A main.py",
        code: handler('create("gadget")', 'return {"a": 1}'),
        files: { "config/crd/gadgets.yaml": withStatus },
      },
      "list,patch,watch gadgets.demo.example.com cluster",
      "patch gadgets.demo.example.com/status cluster",
      CRDS,
    ],
  });
});

describe("object clients", () => {
  cases(needs, {
    pykube: [
      `
      import pykube
      class Ant(pykube.objects.NamespacedAPIObject):
          version, endpoint, kind = "a.io/v1", "ants", "Ant"
      api = pykube.HTTPClient(pykube.KubeConfig.from_env())
      pykube.Namespace.objects(api).get_by_name("a")
      for kind in [pykube.Deployment, Ant]:
          for each in kind.objects(api).filter(namespace="a"): each.update()`,
      "get namespaces",
      "list,patch deployments.apps",
      "list,patch ants.a.io",
    ],
    "a class that only a setting chooses": [
      `
      import pykube
      class Ant(pykube.objects.APIObject): version, endpoint = "a.io/v1", "ants"
      class Bee(pykube.objects.APIObject): version, endpoint = "a.io/v1", "bees"
      def visit(kind): list(kind.objects(None))
      visit(Ant)
      if os.getenv("BEES"): visit(Bee)`,
      "list ants.a.io",
      "list bees.a.io (off)",
    ],
    lightkube: [
      `
      from lightkube import Client
      from lightkube.resources.apps_v1 import Deployment
      from lightkube.resources.core_v1 import Secret
      kube = Client()
      kube.replace(kube.get(Deployment, "a"))
      kube.apply(Secret())`,
      "get,update deployments.apps",
      "create,patch secrets",
    ],
  });
});

describe("the rest of the product", () => {
  cases(findings, {
    "a lack is an error": [NODES, "error missing-permission list nodes"],
    "an ignore comment": [`${NODES}  # rolecall:ignore missing-permission -- granted elsewhere`],
    "a refusal that is handled": [
      `try: ${NODES}\nexcept client.ApiException as e:\n    if e.status != 403: raise`,
      "note missing-permission list nodes",
    ],
    "a role that the code creates": [
      {
        code: `
          rule = client.V1PolicyRule(api_groups=[""], resources=["secrets"], verbs=["get"])
          client.RbacAuthorizationV1Api().create_namespaced_role("a", client.V1Role(rules=[rule]))`,
        rules: ["create roles.rbac.authorization.k8s.io"],
      },
      "error escalation get secrets",
    ],
  });

  test.each([
    [
      "a console script",
      {
        start: "demo-tool",
        files: { "pyproject.toml": '[project]\nname = "demo"\n[project.scripts]\ndemo-tool = "main:run"' },
      },
    ],
    [
      "a start script",
      { start: "./run.sh", files: { "run.sh": '#!/bin/sh\nset -e\nexec python3 -u /app/main.py "$@"' } },
    ],
    ["a server", { start: "gunicorn -b 0.0.0.0:80 main:app" }],
    ["the container's command", { start: "sleep", command: ["python", "-m", "main"] }],
    [
      "the config",
      { start: "sleep", files: { ".github/rolecall.yml": "workloads: [{name: demo, package: main.py}]" } },
    ],
  ])("%s names the program", async (_, spec) => {
    const { workloads } = await analysisOf({ ...spec, code: NODES });
    expect(workloads).toMatchObject([{ program: "main.py", language: "python", coverage: "full" }]);
  });

  test("the only image that the Makefile builds is the program's, whatever its role says", async () => {
    const files = { Makefile: "IMG ?= example.com/tool:v1" };
    const analysis = await analysisOf({ code: NODES, image: "example.com/tool:v1", files });
    expect(findings(analysis)).toEqual(["error missing-permission list nodes"]);
  });

  test("a language that is not read is named", async () => {
    const { notChecked } = await analysisOf({ files: { "main.py": undefined, "Main.kt": "fun main() {}" } });
    expect(notChecked[0].why).toMatch(/written in Kotlin.*`needs`/);
  });
});

describe("kr8s", () =>
  cases(needs, {
    "a Service's port is forwarded through a pod": [
      "from kr8s.objects import Service\nService({}).portforward(80)",
      "get pods/portforward",
    ],
  }));
