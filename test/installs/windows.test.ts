// On Windows, Helm and kustomize print some paths with backslashes.
import { beforeEach, expect, test, vi } from "vitest";
import * as sandbox from "../../src/tools/sandbox.js";
import { account, binding, crd, deployment, role, under, variantsOf } from "../support/installs.js";

const onWindows = (output) =>
  output.replace(/^(# Source: [^/]+\/crds\/| +path: \.\.).*/gm, (line) => line.replaceAll("/", "\\"));
const runs = [];

beforeEach(() => {
  const { runSandboxed } = sandbox;
  vi.spyOn(sandbox, "runSandboxed").mockImplementation(async (job) => {
    const outcome = await runSandboxed(job);
    runs.push(job.tool);
    return outcome.ok ? { ...outcome, output: onWindows(outcome.output) } : outcome;
  });
});

const OBJECTS = [role(), deployment(), binding(), account()].join("---\n");

test("an overlay's rules are traced to their files", async () => {
  const [{ roles }] = await variantsOf({
    ...under("config/parts", { "kustomization.yaml": "resources: [all.yaml]", "all.yaml": OBJECTS }),
    "config/default/kustomization.yaml": "resources: [../parts]",
  });
  expect(roles[0].rules[0].source.path).toBe("config/parts/all.yaml");
});

test("a chart with `crds/` still has all its values tried in one run", async () => {
  const switches = Array.from({ length: 5 }, (_, index) => `on${index}`);
  const extra = (name) =>
    `{{- if .Values.${name} }}\n---\napiVersion: v1\nkind: ServiceAccount\nmetadata: { name: ${name} }\n{{- end }}\n`;
  const variants = await variantsOf(
    under("chart", {
      "Chart.yaml": "apiVersion: v2\nname: demo\nversion: 0.1.0\n",
      "values.yaml": switches.map((name) => `${name}: false\n`).join(""),
      "crds/widget.yaml": crd(),
      "templates/all.yaml": OBJECTS + switches.map(extra).join(""),
    }),
  );
  expect([variants.length, runs.filter((tool) => tool === "helm").length]).toEqual([6, 2]);
});
