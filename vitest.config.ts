import { defineConfig } from "vitest/config";

/** Quick tests that need no bundle, renderer or server. */
const UNIT = [
  "test/{needs,yaml}/*.test.ts",
  "test/workloads/!(variants).test.ts",
  "test/go/!(parse-ahead).test.ts",
  "test/logs/!(properties).test.ts",
  "test/rbac/!(oracle).test.ts",
  "test/rules/!(end-to-end|summaries).test.ts",
  "test/access/assessment.test.ts",
  "test/app/queue.test.ts",
  "test/compare/relevance.test.ts",
  "test/config/load.test.ts",
  "test/fixes/{style,write}.test.ts",
  "test/triage/search.test.ts",
];
const TIMEOUTS = { testTimeout: 120_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    globalSetup: "test/support/global-setup.ts",
    // The default leaves a core idle, which doubles the time on a small runner.
    maxWorkers: "100%",
    projects: [
      // Loading the source anew for each file would take longer than its tests.
      { test: { ...TIMEOUTS, name: "unit", include: UNIT, isolate: false } },
      { test: { ...TIMEOUTS, name: "integration", include: ["test/**/*.test.ts"], exclude: UNIT } },
    ],
  },
});
