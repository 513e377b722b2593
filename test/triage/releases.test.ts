import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { reportedVersions } from "../../src/commands/triage/releases/reported.js";
import { triage } from "../../src/index.js";
import { formatTriage } from "../../src/report/triage.js";
import { startIssueTracker } from "../support/app/github.js";
import { denial } from "../support/app/logs.js";
import { appEnvironment, spawnServer } from "../support/app/server.js";
import { bundle } from "../support/cli.js";
import { exampleOperator } from "../support/folder.js";
import { runAction } from "../support/github/runner.js";

describe("the reporter's version", () => {
  const read = (text) => reportedVersions(text, ["kiln"])[0];

  it.each([
    "Kiln v1.1.0",
    "Kubernetes 1.30.2, Helm version: v3.1.0, operator version 1.1.0",
    "image: ghcr.io/acme/kiln-operator:v1.1.0",
    "helm.sh/chart: kiln-operator-1.1.0",
    "helm install a acme/kiln-operator --version 1.1.0",
    "### Kubernetes version\n\n1.30.2\n\n### Version\n\nv1.1.0",
    "After upgrading from v1.0.0 to v1.1.0.",
    "These are the default values for 1.1.0.",
    "It worked in v1.0.0. We run kiln 1.1.0 now.",
  ])("is read from %j", (text) => {
    expect(read(text)).toMatchObject({ version: "1.1.0" });
  });

  it.each(["cert-manager v1.1.0", "k8s.io/client-go@v1.1.0/tools", "dial 10.1.1.0", "go1.1.0", "EKS version 1.1.0"])(
    "is not %j",
    (text) => expect(read(text)).toBeUndefined(),
  );
});

describe("in a repository with tags", () => {
  const REPORT = `Demo v1.0.0\n${denial()}`;

  function released(
    mend = (folder) => folder.replace("charts/demo/templates/rbac.yaml", "[get, list]", "[get, list, watch]"),
  ) {
    const folder = exampleOperator().remove("config").commit();
    for (const tag of ["v1.0.0", "v1.1.0"]) folder.git("tag", "-a", "-m", tag, tag);
    mend(folder).commit().git("tag", "v1.2.0");
    return folder.write({ "NEWS.md": "" }).commit();
  }

  it("a request that the code no longer makes is fixed too, and gets no patch", async () => {
    const { dir } = released((folder) =>
      folder.write({
        "internal/controller/cache_controller.go": folder
          .read("internal/controller/cache_controller.go")
          .replaceAll("corev1.Secret", "corev1.ConfigMap"),
      }),
    );
    const report = await triage(REPORT, { repo: dir });
    expect(report).toMatchObject({
      status: "fixed",
      patch: undefined,
      diagnoses: [{ fixedIn: "v1.2.0", verdicts: [{ outcome: "no-longer-needed" }] }],
    });
    expect(formatTriage(report, "markdown")).toMatch(/^\*\*Upgrade to `v1.2.0` or later/);
  });

  it("the workaround has all that the reporter's release lacked, and the chart's own version is named", async () => {
    const RBAC = "charts/demo/templates/rbac.yaml";
    const folder = exampleOperator().remove("config");
    const whole = folder.read(RBAC);
    folder.replace(RBAC, "[create, get, list, update, watch]", "[list, watch]").commit().git("tag", "v1.0.0");
    folder.write({ [RBAC]: whole }).replace("charts/demo/Chart.yaml", "\nversion: 0.1.0", "\nversion: 0.7.0");
    folder.commit().git("tag", "v1.1.0");
    const log = denial("create", "deployments").replace('group ""', 'group "apps"');
    const report = await triage(`Demo v1.0.0\n${log}`, { repo: folder.dir });
    expect(report.stopGap.manifest).toContain('verbs: ["create", "update"]');
    expect(formatTriage(report, "markdown")).toMatch(/^\*\*Upgrade to `v1.1.0` \(chart `0.7.0`\) or later/);
  });

  it("among charts alone, a chart's releases are the tags with its name", async () => {
    const folder = exampleOperator().remove("config").remove("cmd").remove("internal").remove("api").remove("go.mod");
    const name = /^name: (.+)/m.exec(folder.read("charts/demo/Chart.yaml"))[1];
    folder.commit();
    for (const tag of ["v1.0.0", "other-1.0.0", `${name}-1.0.0`]) folder.git("tag", tag);
    folder.replace("charts/demo/templates/rbac.yaml", "[get, list]", "[get, list, watch]").commit();
    for (const tag of ["v1.1.0", "other-1.1.0", `${name}-1.4.0`]) folder.git("tag", tag);
    for (const text of [REPORT, denial()]) {
      expect((await triage(text, { repo: folder.dir })).diagnoses[0].fixedIn).toBe(`${name}-1.4.0`);
    }
  });

  it("a reporter who names no version, of a fault that no release has, is asked for it and sent to none", async () => {
    const report = await triage(denial("get"), { repo: released().dir });
    expect(report.status).toBeUndefined();
    expect(formatTriage(report, "markdown")).toMatch(
      /^\*\*Which version do you run\?\*\* .* today\. Your release may lack it/,
    );
  });

  it("a version that every release's chart has is not named", async () => {
    const folder = exampleOperator()
      .remove("config")
      .replace("charts/demo/Chart.yaml", "\nversion: 0.1.0", "\nversion: 0.0.0");
    folder.commit().git("tag", "v1.0.0");
    folder
      .replace("charts/demo/templates/rbac.yaml", "[get, list]", "[get, list, watch]")
      .commit()
      .git("tag", "v1.0.1");
    expect(formatTriage(await triage(REPORT, { repo: folder.dir }), "markdown")).toMatch(
      /^\*\*Upgrade to `v1.0.1` or later/,
    );
  });

  it("an overlay that was installed in another namespace is told the release", async () => {
    const folder = exampleOperator().remove("charts");
    const whole = folder.read("config/rbac/role.yaml");
    folder.replace("config/rbac/role.yaml", "deployments", "daemonsets").commit().git("tag", "v1.0.0");
    folder.write({ "config/rbac/role.yaml": whole }).commit().git("tag", "v1.1.0");
    const log =
      'deployments.apps is forbidden: User "system:serviceaccount:wren:demo-operator" cannot list resource "deployments" in API group "apps" at the cluster scope';
    expect(await triage(log, { repo: folder.dir })).toMatchObject({
      status: "fixed",
      diagnoses: [{ fixedIn: "v1.1.0" }],
    });
  });

  it("the Action and the app name the release, and the app downloads each once", async () => {
    const github = await startIssueTracker({ source: released().dir, enterprise: true });
    onTestFinished(github.close);
    const issues = [1, 2, 3].map(() => github.openIssue(REPORT));
    const server = await spawnServer([join(bundle(), "cli.js"), "serve"], appEnvironment(github));
    for (const issue of issues.slice(0, 2)) {
      await server.deliver("issues", issue.payload("opened"));
      await expect.poll(() => issue.labels, { timeout: 60_000 }).toHaveLength(2);
    }
    await server.stop();
    expect(github.requests.filter(({ route }) => route.includes("codeload"))).toHaveLength(3);

    const job = { eventName: "issues", event: issues[2].payload("opened"), workspace: github.temporaryFolder() };
    await runAction(github, job);
    for (const issue of issues) {
      expect([issue.answers(), issue.labels[1]]).toEqual([
        [expect.stringContaining("Upgrade to `v1.2.0`")],
        "rolecall/fixed",
      ]);
    }
  });
});
