// A small program in any language, with the install of go-operator.ts.
import { test } from "vitest";
import { analyzeWithPolicy } from "../../src/pipeline/with-policy.js";
import { crdOf, manifestOf } from "./go-operator.js";
import { repoOf } from "./repo.js";

/** Without the indentation that a template literal has in a test. */
function dedent(text) {
  const indent = /\n( *)\S/.exec(text)?.[1] ?? "";
  return `${text.replaceAll(`\n${indent}`, "\n").trim()}\n`;
}

/** `filesOf` lays a spec's `code` out as a project. A spec that is only text is that code. */
export function programsIn(filesOf) {
  const analysisOf = (given) => {
    const spec = typeof given === "string" ? { code: given } : given;
    const own = Object.entries<string>(spec.files ?? {}).map(([path, text]) => [
      path,
      text?.startsWith("\n") ? dedent(text) : text,
    ]);
    const files = {
      "config/crd/widgets.yaml": crdOf("Widget", "widgets"),
      "deploy/operator.yaml": manifestOf(spec),
      ...filesOf({ ...spec, code: spec.code?.startsWith("\n") ? dedent(spec.code) : (spec.code ?? "") }),
      ...Object.fromEntries(own),
    };
    return analyzeWithPolicy(
      repoOf(Object.fromEntries(Object.entries<string>(files).filter(([, text]) => text !== undefined))),
    );
  };
  /** One test for each `name: [spec, ...lines]`. The lines are all that `list` may give, in any order. */
  const cases = (list, table) => {
    for (const [name, [spec, ...lines]] of Object.entries<unknown[]>(table)) {
      test(name, async ({ expect }) => expect(list(await analysisOf(spec)).sort()).toEqual(lines.sort()));
    }
  };
  return { analysisOf, cases };
}

export const python = programsIn(({ code, start = "python main.py" }) => ({
  "pyproject.toml": '[project]\nname = "demo"\n',
  Dockerfile: `FROM python\nWORKDIR /app\nCOPY . .\nENTRYPOINT ${JSON.stringify(start.split(" "))}\n`,
  "main.py": `import os, sys\nfrom kubernetes import client, watch\ncore = client.CoreV1Api()\ncustom = client.CustomObjectsApi()\n${code}`,
}));

export const typescript = programsIn(({ code, start = "node dist/main.js" }) => ({
  "package.json": JSON.stringify({ name: "demo", dependencies: { "@kubernetes/client-node": "^1.4.0" } }),
  Dockerfile: `FROM node\nWORKDIR /app\nCOPY . .\nENTRYPOINT ${JSON.stringify(start.split(" "))}\n`,
  "src/main.ts": `import * as k8s from "@kubernetes/client-node";
const kc = new k8s.KubeConfig();
kc.loadFromDefault();
const core = kc.makeApiClient(k8s.CoreV1Api);
const custom = kc.makeApiClient(k8s.CustomObjectsApi);
${code}`,
}));
