// Imports run one way. Each folder of src/ lists what it may import besides itself and model/.
const STAGES = {
  model: [],
  rbac: [],
  repo: [],
  tools: [],
  logs: [],
  analysis: [],
  yaml: ["repo"],
  config: ["repo"],
  installs: ["repo", "yaml", "config", "tools", "rbac"],
  frontends: ["analysis", "repo", "yaml", "config", "rbac"],
  workloads: ["repo", "yaml", "config", "rbac", "frontends"],
  releases: ["repo", "yaml", "config", "rbac", "installs", "frontends", "workloads"],
  access: ["rbac"],
  rules: ["rbac", "access"],
  policy: ["repo", "config"],
  fixes: ["repo", "yaml", "rbac", "installs", "access", "rules"],
  compare: ["repo", "config", "rbac", "installs", "frontends", "access", "rules"],
  report: ["rules"],
  github: ["repo", "config", "logs", "report"],
};

// pipeline/ joins the stages, and commands/ has a folder for each use case. Entry points reach the analysis through them.
const ANALYSIS = Object.keys(STAGES).filter((stage) => stage !== "github" && stage !== "report");
const AROUND_ANALYSIS = ["repo", "config", "logs", "report", "github", "pipeline", "commands"];
const FOLDERS = {
  ...STAGES,
  pipeline: ANALYSIS,
  commands: [...ANALYSIS, "report", "github", "pipeline"],
  action: AROUND_ANALYSIS,
  app: [...AROUND_ANALYSIS, "tools"],
  cli: [...AROUND_ANALYSIS, "tools", "app"],
};

const LANGUAGES = ["go", "python", "typescript", "rust", "java"];

const within = (names) => `^src/(${names.join("|")})/`;

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...Object.entries(FOLDERS).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: "error",
      from: { path: within([folder]) },
      to: { path: "^src/", pathNot: within([folder, "model", ...allowed]) },
    })),
    ...LANGUAGES.flatMap((name) => [
      {
        name: `${name}-the-language-knows-no-kubernetes`,
        severity: "error",
        from: { path: within([`frontends/${name}/language`]) },
        to: { path: "^src/", pathNot: within([`frontends/${name}/language`, "analysis", "repo", "model"]) },
      },
      {
        name: `only-the-list-of-front-ends-imports-${name}`,
        severity: "error",
        from: { pathNot: [within([`frontends/${name}`]), "^src/frontends/index\\.ts$"] },
        to: { path: within([`frontends/${name}`]) },
      },
    ]),
    {
      name: "only-index-lies-loose-and-every-folder-is-listed-here",
      severity: "error",
      from: {},
      to: { path: "^src/", pathNot: within(Object.keys(FOLDERS)) },
    },
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true, tsConfig: { fileName: "tsconfig.json" } },
};
