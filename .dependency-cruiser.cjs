// Imports run one way. Each folder of src/ lists what it may import besides itself and model/.
const STAGES = {
  model: [],
  rbac: [],
  repo: [],
  tools: [],
  logs: [],
  yaml: ["repo"],
  config: ["repo"],
  go: ["repo"],
  installs: ["repo", "yaml", "config", "tools"],
  needs: ["repo", "yaml", "config", "rbac", "go"],
  programs: ["repo", "yaml", "config", "rbac", "go", "needs"],
  checks: ["rbac"],
  policy: ["repo", "config"],
  fixes: ["repo", "yaml", "rbac", "installs", "checks"],
  compare: ["repo", "config", "rbac", "installs", "checks"],
  report: ["checks"],
  github: ["repo", "config", "logs", "report"],
};

// The files directly in src/ are the use cases, which join stages. Entry points reach the analysis only through them.
const USE_CASES = "[^/]+\\.ts$";
/** The parts of use cases that have outgrown one file. */
const USE_CASE_FOLDERS = {
  verdicts: [...Object.keys(STAGES).filter((stage) => stage !== "github"), USE_CASES],
  why: ["rbac", "checks"],
};
const AROUND_ANALYSIS = ["repo", "config", "logs", "report", "github", USE_CASES];
const ENTRY_POINTS = {
  action: AROUND_ANALYSIS,
  app: AROUND_ANALYSIS,
  cli: [...AROUND_ANALYSIS, "app"],
};

const within = (names) => `^src/(${names.map((name) => (name === USE_CASES ? name : `${name}/`)).join("|")})`;
const FOLDERS = { ...STAGES, ...USE_CASE_FOLDERS, ...ENTRY_POINTS };

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...Object.entries(FOLDERS).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: "error",
      from: { path: within([folder]) },
      to: { path: "^src/", pathNot: within([folder, "model", ...allowed]) },
    })),
    {
      name: "use-cases-know-no-caller",
      severity: "error",
      from: { path: within([USE_CASES]) },
      to: { path: within(Object.keys(ENTRY_POINTS)) },
    },
    {
      name: "every-folder-is-listed-here",
      severity: "error",
      from: {},
      to: { path: "^src/", pathNot: within([...Object.keys(FOLDERS), USE_CASES]) },
    },
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true, tsConfig: { fileName: "tsconfig.json" } },
};
