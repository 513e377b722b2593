import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    // The default leaves a core idle, which doubles the time on a small runner.
    maxWorkers: "100%",
    // Loading the source anew for each file would take longer than most tests. So use `vi.spyOn`, never `vi.mock`.
    isolate: false,
    // Node loads the bundle itself, which is too large to transform.
    server: { deps: { external: [/rolecall-tests-\w+\/dist\//] } },
    restoreMocks: true,
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 600_000,
    // Removing every test's files can take longer than the default allows.
    teardownTimeout: 120_000,
  },
});
