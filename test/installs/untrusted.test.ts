import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { folderOf } from "../support/folder.js";
import {
  chart,
  chartYaml,
  deployment,
  kustomization,
  load,
  role,
  rule,
  serveFiles,
  tgzOf,
  under,
} from "../support/installs.js";

describe("a file outside the repository", () => {
  const SECRET = "kept-outside";
  const setUp = (files) =>
    folderOf({
      "outside/role.yaml": role(rule(SECRET)),
      "outside/kustomization.yaml": "resources: [role.yaml]",
      ...under("repo", files),
    });
  const check = (folder) => load(openWorkTree(join(folder.dir, "repo")));

  test("is not read by a chart", async () => {
    const paths = ["link.yaml", "linked/role.yaml", "../../outside/role.yaml"];
    const container = `          args: [${paths.map((path) => `{{ .Files.Get "${path}" | quote }}`)}]`;
    const folder = setUp(
      chart({
        "Chart.yaml": chartYaml("dependencies: [{name: x, repository: file://../../outside}]"),
        "templates/deployment.yaml": deployment({ container }),
      }),
    );
    folder.write({ "outside/Chart.yaml": chartYaml("", "x"), "outside/templates/role.yaml": role(rule(SECRET)) });
    folder
      .link("repo/chart/link.yaml", join(folder.dir, "outside/role.yaml"))
      .link("repo/chart/linked", "../../outside");
    folder.link("repo/chart/templates/link.yaml", "../../../outside/role.yaml");
    const result = await check(folder);
    expect(result.installs[0].variants[0].workloads[0].containers[0].args).toEqual(["", "", ""]);
    expect(JSON.stringify(result)).not.toContain(SECRET);
  });

  test.each([
    "- ../../../outside",
    "- OUTSIDE",
    "- link.yaml",
    "configMapGenerator: [{name: c, files: [key=OUTSIDE/role.yaml]}]",
    "patches: [{path: ../../../outside/role.yaml}]",
  ])("is not read by a kustomization with %s", async (fields) => {
    const folder = setUp({});
    folder.write(under("repo", kustomization(fields.replace("OUTSIDE", join(folder.dir, "outside")))));
    const result = await check(folder.link("repo/config/default/link.yaml", "../../../outside/role.yaml"));
    expect(result).toMatchObject({
      installs: [],
      notChecked: [{ why: expect.stringMatching(/(outside|not in) the repository/) }],
    });
    expect(JSON.stringify(result)).not.toContain(SECRET);
  });
});

describe("a server", () => {
  test("is not reached through a chart's schema, or a packed subchart's", async () => {
    const server = await serveFiles();
    const schema = { "values.schema.json": JSON.stringify({ $ref: `${server.url}/schema.json` }) };
    const packed = tgzOf(under("inner", { "Chart.yaml": chartYaml("", "inner"), ...schema }));
    const { installs } = await load(
      chart({ ...schema, "charts/inner.tgz": packed, "templates/x.yaml": '# {{ .Files.Get "x" }}' }),
    );
    expect(installs).toHaveLength(1);
    expect(server.requests).toEqual([]);
  });

  test.each([
    "- URL/role.yaml",
    "Bases: [URL/role.yaml]",
    "components: [URL/repo.git//base]",
    "crds: [URL/crd.json]",
    "configurations: [URL/names.yaml]",
    "openapi: {path: URL/schema.json}",
    "patches: [{Path: URL/patch.yaml}]",
    "patchesJson6902: [{path: URL/patch.yaml, target: {name: manager}}]",
    "patchesStrategicMerge: [URL/patch.yaml]",
    'patchesStrategicMerge: ["URL/patch.yaml#\\n"]',
    "replacements: [{path: URL/replacement.yaml}]",
    "secretGenerator: [{name: s, files: [key=URL/file], envs: [URL/env]}]",
    "transformers: [URL/transformer.yaml]",
    `transformers: ['{"apiVersion": "builtin", "kind": "PatchTransformer", "metadata": {"name": "p"}, "path": "URL/p"}']`,
    `transformers: ['{"apiVersion": "builtin", "kind": "ValueAddTransformer", "metadata": {"name": "v"}, "targetFilePath": "URL/t"}']`,
    "helmCharts: [{name: remote, repo: URL}]",
  ])("is not reached by a kustomization with %s, and the gap is told", async (fields) => {
    const server = await serveFiles();
    const { notChecked } = await load(kustomization(fields.replaceAll("URL", server.url)));
    expect(server.requests).toEqual([]);
    expect(notChecked).toHaveLength(1);
  });
});

test("a renderer sees nothing of the environment", async () => {
  vi.stubEnv("GITHUB_TOKEN", "the-token");
  const container = "          envFrom: [{configMapRef: {name: c}}]";
  const files = kustomization("configMapGenerator: [{name: c, envs: [c.env]}]", {
    "c.env": "GITHUB_TOKEN\n",
    "deployment.yaml": deployment({ container }),
  });
  expect((await load(files)).installs[0].variants[0].workloads[0].containers[0].env).toEqual({ GITHUB_TOKEN: "" });
});

describe("a chart is stopped at the limit on", () => {
  const stoppedBy = async (template) => (await load(chart({ "templates/x.yaml": template }))).notChecked;
  const limit = (text, cause = "limit") => [
    { what: "chart", why: expect.stringContaining(text), cause, isInstall: true },
  ];

  test("time", async () => {
    vi.stubEnv("ROLECALL_RENDER_TIMEOUT", "0.5");
    expect(await stoppedBy("{{ $n := until 100000 }}{{ range $n }}{{ range $n }}{{ end }}{{ end }}")).toEqual(
      limit("time limit of 0.5 s", "fault"),
    );
  });

  test("output", async () => {
    expect(await stoppedBy('# {{ repeat 70000000 "x" }}')).toEqual(limit("output limit of 64 MB"));
  });

  test.runIf(process.platform === "linux")("memory", async () => {
    expect(await stoppedBy('{{ repeat 3000000000 "x" | len }}')).toEqual(limit("memory limit"));
  });
});
