import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    // The default leaves a core idle, which doubles the time on a small runner.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
