import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MODULES_PER_SIZE = 20;
const HELPERS_PER_MODULE = 100;

interface Template {
  main: string;
  /** The line of `main` before which each module's first helper is called. */
  before: string;
  /** What `main` needs to call a module: text for its top, and the call. */
  use(module: string): [top: string, call: string];
  file(module: string, helpers: string): [path: string, text: string];
  helper(name: string, callees: string[], callsApi: boolean): string;
}

const TEMPLATES: Record<string, Template> = {
  python: {
    main: "handlers.py",
    before: "    quota =",
    use: (module) => [`import ${module}\n`, `    ${module}.step0(name)\n`],
    file: (module, helpers) => [`${module}.py`, `from kubernetes import client\n${helpers}`],
    helper: (name, callees, callsApi) => `
def ${name}(namespace):
    labels = {"step": "${name}", "namespace": namespace}
${callees.map((callee) => `    ${callee}(namespace)\n`).join("")}    return ${callsApi ? "client.CoreV1Api().read_namespace(namespace)" : "labels"}
`,
  },
  typescript: {
    main: "src/main.ts",
    before: "  if (status",
    use: (module) => [`import * as ${module} from "./${module}.js";\n`, `  await ${module}.step0(core, name);\n`],
    file: (module, helpers) => [
      `src/${module}.ts`,
      `import type { CoreV1Api } from "@kubernetes/client-node";\n${helpers}`,
    ],
    helper: (name, callees, callsApi) => `
export async function ${name}(core: CoreV1Api, pod: string) {
  const labels = { step: "${name}", pod };
${callees.map((callee) => `  await ${callee}(core, pod);\n`).join("")}  return ${callsApi ? "core.listPodForAllNamespaces()" : "labels"};
}
`,
  },
  rust: {
    main: "src/main.rs",
    before: "    let maps:",
    use: (module) => [`mod ${module};\n`, `    ${module}::step0(&client).await?;\n`],
    file: (module, helpers) => [
      `src/${module}.rs`,
      `use k8s_openapi::api::core::v1::Namespace;\nuse kube::{Api, Client, Error};\n${helpers}`,
    ],
    helper: (name, callees, callsApi) => `
pub async fn ${name}(client: &Client) -> Result<(), Error> {
    let name = format!("team-{}", "${name}");
${callees.map((callee) => `    ${callee}(client).await?;\n`).join("")}    ${callsApi ? "Api::<Namespace>::all(client.clone()).get(&name).await?" : "drop(name)"};
    Ok(())
}
`,
  },
  java: {
    main: "src/main/java/com/example/quotas/TeamQuotas.java",
    before: "    return UpdateControl",
    use: (module) => ["", `    ${module}.step0(context.getClient());\n`],
    file: (module, helpers) => [
      `src/main/java/com/example/quotas/${module}.java`,
      `package com.example.quotas;\n\nimport io.fabric8.kubernetes.client.KubernetesClient;\n\nclass ${module} {${helpers}}\n`,
    ],
    helper: (name, callees, callsApi) => `
  static Object ${name}(KubernetesClient client) {
    var name = "team-" + "${name}";
${callees.map((callee) => `    ${callee}(client);\n`).join("")}    return ${callsApi ? "client.namespaces().withName(name).get()" : "name"};
  }
`,
  },
};

export const OTHER_LANGUAGES = Object.keys(TEMPLATES);

/** A language's example operator with more modules, each a tree of helpers of which one in ten calls the API. */
export function growExample(dir: string, language: string, size: number): void {
  const template = TEMPLATES[language] as Template;
  cpSync(fileURLToPath(new URL(`../../examples/${language}-operator`, import.meta.url)), dir, { recursive: true });
  const helpers = Array.from({ length: HELPERS_PER_MODULE }, (_, index) => {
    const callees = [2 * index + 1, 2 * index + 2].filter((callee) => callee < HELPERS_PER_MODULE);
    return template.helper(
      `step${index}`,
      callees.map((callee) => `step${callee}`),
      index % 10 === 0,
    );
  }).join("");

  let main = readFileSync(join(dir, template.main), "utf8");
  for (let index = 0; index < MODULES_PER_SIZE * size; index++) {
    const [path, text] = template.file(`Part${index}`, helpers);
    writeFileSync(join(dir, path), text);
    const [top, call] = template.use(`Part${index}`);
    main = top + main.replace(template.before, call + template.before);
  }
  writeFileSync(join(dir, template.main), main);
}
