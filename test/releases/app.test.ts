import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startIssueTracker } from "../support/app/github.js";
import { appEnvironment, spawnServer } from "../support/app/server.js";
import { bundle } from "../support/cli.js";
import { otherRepositories } from "../support/github/other-repositories.js";
import { OVERLAY } from "../support/hosted-operator.js";
import { bump, CODE, chart, ENDPOINTS_REFUSED, READS_ENDPOINTS, TAGS } from "./project.js";

test("the app's verdicts include a public chart, whatever becomes of a private or missing one", async () => {
  const config = "charts: [{repository: acme/gone}, {repository: acme/secret}, {repository: acme/charts}]\n";
  const tags = { first: chart() };
  const github = await startIssueTracker({
    enterprise: true,
    files: { ...CODE, ...READS_ENDPOINTS, ...OVERLAY, ".github/rolecall.yml": config },
    routes: [otherRepositories({ "acme/charts": { tags }, "acme/secret": { tags, private: true } })],
  });
  onTestFinished(github.close);
  const server = await spawnServer([join(bundle(), "cli.js"), "serve"], appEnvironment(github));
  onTestFinished(() => server.stop("SIGKILL"));

  const issue = github.openIssue(ENDPOINTS_REFUSED);
  await server.deliver("issues", issue.payload("opened"));
  await expect.poll(issue.answers, { timeout: 60_000 }).toHaveLength(1);
  expect(issue.answers()[0]).toContain("/acme/charts/blob/main/charts/demo/templates/role.yaml#L");
  expect(issue.answers()[0]).toContain("+++ b/deploy/role.yaml");
  expect(github.requests.filter(({ route }) => route.includes("/secret/"))).toEqual([]);
});

test("in the charts' repository, the app commits the fix for a version bump", async () => {
  const routes = [otherRepositories({ "acme/demo": { tags: TAGS } })];
  const github = await startIssueTracker({ enterprise: true, files: chart(), routes });
  onTestFinished(github.close);
  const pull = github.openPull(bump());
  const server = await spawnServer([join(bundle(), "cli.js"), "serve"], appEnvironment(github));
  await server.deliver("issue_comment", pull.say("/rolecall fix"));
  await server.stop();
  expect(pull.read("charts/demo/templates/role.yaml"), server.output()).toContain("[endpoints]");
});
