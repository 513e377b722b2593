import { describe, expect, test } from "vitest";
import { findings, needs, placedNeeds } from "../support/go-operator.js";
import { typescript } from "../support/program.js";

const { cases, analysisOf } = typescript;
const NODES = "core.listNode();";
const CLIENT = `
  import { CoreV1Api, KubeConfig } from "@kubernetes/client-node";
  export const api = new KubeConfig().makeApiClient(CoreV1Api);`;
const packageOf = (more) => JSON.stringify({ name: "demo", dependencies: { "@kubernetes/client-node": "1" }, ...more });

describe("values", () => {
  cases(placedNeeds, {
    "both styles of arguments": [
      `
      const group = "a.io";
      custom.listNamespacedCustomObject(group, "v1", "one", "ants");
      custom.listNamespacedCustomObject({ group, version: "v1", namespace: "two", plural: "bees" });
      custom.listCustomObjectForAllNamespaces({ group, version: "v1", resourcePlural: "cats" });`,
      "list ants.a.io in one",
      "list bees.a.io in two",
      "list cats.a.io cluster",
    ],
    "a table of watch paths": [
      `
      enum Kind { Pod = "pod", Job = "job" }
      const paths = { [Kind.Pod]: "/api/v1/namespaces/{namespace}/pods", [Kind.Job]: "/apis/batch/v1/jobs" };
      for (const kind of Object.values(Kind)) new k8s.Watch(kc).watch(paths[kind].replace("{namespace}", other()), {}, () => {});`,
      "watch pods somewhere",
      "watch jobs.batch cluster",
    ],
  });
  cases(needs, {
    "a spread of another file's constants": [
      {
        code: `import { ANTS } from "./kinds/index.js";\ncustom.deleteClusterCustomObject({ ...ANTS, name: "a" });`,
        files: {
          "src/kinds/index.ts": 'export * from "./ants";',
          "src/kinds/ants.ts": 'export const ANTS = { group: "a.io", plural: "ants" } as const;',
        },
      },
      "delete ants.a.io",
    ],
    "a class's fields": [
      `
      class Store {
        constructor(private readonly plural: string, private api: k8s.CustomObjectsApi) {}
        async drop({ name }) { await this.api.deleteClusterCustomObject("a.io", "v1", this.plural, name); }
      }
      new Store("ants", custom).drop({ name: "a" });`,
      "delete ants.a.io",
    ],
    CommonJS: [
      {
        start: "node index.js",
        files: {
          "src/main.ts": undefined,
          "index.js": 'const { run } = require("./lib/run");\nif (require.main === module) run();',
          "lib/run.js": `
            const k8s = require("@kubernetes/client-node");
            function run() { new k8s.KubeConfig().makeApiClient(k8s.EventsV1Api).listEventForAllNamespaces(); }
            module.exports = { run };`,
        },
      },
      "list events.events.k8s.io",
    ],
    "a bound method": ["const page = (list) => list();\npage(core.listNode.bind(core));", "list nodes"],
    "a kind that is not known": [
      `${NODES}\nk8s.KubernetesObjectApi.makeApiClient(kc).create(other());`,
      "list nodes",
      "unchecked src/main.ts",
    ],
    "a client without a model": [
      `${NODES}\nrequire("kubernetes-client").Client().api.get();`,
      "list nodes",
      "unchecked kubernetes-client",
    ],
    "a method of the same name on something else": [`${NODES}\nrequire("graph").createNode();`, "list nodes"],
  });
});

describe("reach", () => {
  const byVariable = `const config = { nodes: process.env.NODES === "true" };\nif (config.nodes) ${NODES}`;
  cases(needs, {
    "a method that nothing calls": [
      `class A { a() { core.listNamespace(); } b() { ${NODES} } }\nnew A().a();`,
      "list namespaces",
    ],
    "a route": [
      `import express from "express";\nexpress().get("/", async (req) => { if (req.query.all) ${NODES} });`,
      "list nodes",
    ],
    "a callback of an unknown library": [`require("other").later(() => { ${NODES} });`, "list nodes (unproven)"],
    "a file that nothing imports": [
      {
        code: "core.listNamespace();",
        files: { "src/routes/a.ts": `${CLIENT}\n  export function get() { api.listNode(); }` },
      },
      "list namespaces",
      "list nodes (unproven)",
    ],
    "a default that may be replaced": [
      `const c = { on: true };\nObject.assign(c, load());\nif (c.on) ${NODES}`,
      "list nodes (unproven)",
    ],
    "a test file": [{ code: NODES, files: { "src/a.test.ts": `${CLIENT}\n  api.listNamespace();` } }, "list nodes"],
    "a variable that is not set": [byVariable, "list nodes (off)"],
    "a variable that is": [{ code: byVariable, env: { NODES: "true" } }, "list nodes (on)"],
    "an empty variable": [{ code: `if (process.env["NS"]) ${NODES}`, env: { NS: "" } }, "list nodes (off)"],
    "a config library's field": [
      { code: `if (require("settings").load().WITH_NODES) ${NODES}`, env: { DEMO_WITH_NODES: "yes" } },
      "list nodes (on)",
    ],
    "a case that falls through": [
      {
        code: `switch (process.env.MODE) { case "a": core.listNamespace(); case "b": ${NODES} break; default: }`,
        env: { MODE: "a" },
      },
      "list namespaces (on)",
      "list nodes (on)",
      // By its own case.
      "list nodes (off)",
    ],
    commander: [
      {
        code: `import { program } from "commander";\nprogram.option("--with-nodes").parse();\nif (program.opts().withNodes) ${NODES}`,
        args: ["--with-nodes"],
      },
      "list nodes (on)",
    ],
    "other credentials": [
      `const far = new k8s.KubeConfig();\nfar.loadFromString(other());\nfar.makeApiClient(k8s.CoreV1Api).listNode();\ncore.listNamespace();`,
      "list nodes (unproven)",
      "list namespaces",
    ],
    "other credentials behind a setting that is off": [
      `if (process.env.FAR) kc.loadFromString(other());\n${NODES}`,
      "list nodes",
    ],
  });
});

describe("the rest of the product", () => {
  cases(findings, {
    "an ignore comment": [`// rolecall:ignore missing-permission -- granted elsewhere\n${NODES}`],
    "a role that the code creates": [
      {
        code: `
          const body = { kind: "ClusterRole", rules: [{ apiGroups: [""], resources: ["secrets"], verbs: ["get"] }] };
          kc.makeApiClient(k8s.RbacAuthorizationV1Api).createClusterRole({ body });`,
        rules: ["create clusterroles.rbac.authorization.k8s.io"],
      },
      "error escalation get secrets",
    ],
  });

  test.each([
    [
      "npm's scripts",
      {
        start: "tini -- npm start",
        files: { "package.json": packageOf({ scripts: { start: "npm run serve", serve: "node dist/main.js" } }) },
      },
    ],
    ["a package's main file", { start: "node .", files: { "package.json": packageOf({ main: "dist/main.js" }) } }],
    [
      "a route of Next.js",
      {
        start: "next start",
        files: {
          "package.json": packageOf({ dependencies: { next: "15", "@kubernetes/client-node": "1" } }),
          "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
          "src/main.ts": CLIENT,
          "src/app/nodes/route.ts":
            'import { api } from "@/main";\nexport async function GET() { await api.listNode(); }',
        },
      },
    ],
  ])("%s lead to the program", async (_, spec) => {
    const analysis = await analysisOf({ ...spec, code: NODES });
    expect(analysis.workloads).toMatchObject([{ program: ".", language: "typescript" }]);
    expect(findings(analysis)).toEqual(["error missing-permission list nodes"]);
  });
});
