// Whether people install an overlay, a bundle or a copy.
import { describe, expect, test } from "vitest";
import { byUse } from "../../src/installs/use/index.js";
import { withUnusedFolded } from "../../src/rules/summaries/unused-installs.js";
import { repoOf } from "../support/repo.js";

const install = (path, kind, image = "example.com/demo:latest") => ({
  path,
  kind,
  variants: [{ bindings: [], workloads: [{ containers: [{ image }] }] }],
});
const CHART = install("charts/demo", "helm");
const OVERLAY = install("config/default", "kustomize");
const ROLE = "apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\n";
const FILES = {
  "go.mod": "module example.com/acme/demo\n",
  "charts/demo/Chart.yaml": "",
  "config/default/kustomization.yaml": "resources: [role.yaml]\n",
  "config/default/role.yaml": ROLE,
};
const DEPLOY =
  "KUSTOMIZE ?= $(LOCALBIN)/kustomize\ndeploy:\n\t$(KUSTOMIZE) build config/default | $(KUBECTL) apply -f -\n";
const workflow = (run, on = "pull_request") => `on: ${on}\njobs:\n  a:\n    steps:\n      - run: ${run}\n`;
const CI = ".github/workflows/ci.yaml";

/** Each install as `PATH: used`, `PATH: unproven` or `PATH: passed over`. */
function verdicts(files, installs = [CHART, OVERLAY], named = []) {
  const result = byUse(repoOf({ ...FILES, ...files }), installs, { named, hasOtherChart: false });
  return installs.map(({ path }) => {
    const kept = result.installs.find((it) => it.path === path);
    return `${path}: ${kept ? (kept.unproven ? "unproven" : "used") : "passed over"}`;
  });
}

test.each([
  ["1.9.0", "", "unproven"],
  ["v1.10.0", "", "used"],
  ["1.9.0", "images: [{name: demo, newTag: 1.9.0}]", "used"],
])("an overlay at %s, with '%s', beside a chart at 1.10.0 is %s", (tag, images, verdict) => {
  const files = {
    "README.md": "    kubectl apply -k config/default\n",
    "config/default/kustomization.yaml": `resources: [role.yaml]\n${images}`,
  };
  const chart = install("charts/demo", "helm", "example.com/demo:1.10.0");
  const overlay = install("config/default", "kustomize", `example.com/demo:${tag}`);
  expect(verdicts(files, [chart, overlay])[1]).toBe(`config/default: ${verdict}`);
});

describe("an overlay beside a chart", () => {
  test.each(
    Object.entries({
      "the README applies": { "README.md": "    kubectl apply -k config/default\n" },
      "the README applies, saved with CRLF": {
        "README.md": "```\r\nkubectl apply \\\r\n  -k ./config/default/\r\n```\r\n",
      },
      "the README deploys with make": { Makefile: DEPLOY, "README.md": "Run `make deploy IMG=x`.\n" },
      "the docs offer as a remote base": { "docs/a.md": "- github.com/acme/demo/config/default?ref=v1\n" },
      "CI deploys through a prerequisite": { Makefile: `${DEPLOY}e2e: deploy\n`, [CI]: workflow("IMG=x make e2e") },
      "CI deploys through a script": {
        "hack/up.sh": 'DIR=config/default\nkubectl apply -k "$ROOT/$DIR"\n',
        [CI]: workflow("./hack/up.sh"),
      },
      "CI deploys through a Go test": {
        Makefile: DEPLOY,
        "test/e2e/a_test.go": 'cmd := exec.Command("make", "deploy", image)\n',
        [CI]: workflow("go test ./test/e2e/..."),
      },
      "CI picks with a variable": { [CI]: workflow("kustomize build config/$OVERLAY") },
      "a release recipe builds": { Makefile: "release:\n\tkustomize build config/default > out/all.yaml\n" },
      "the docs download a build of": {
        Makefile: "artifacts:\n\tkustomize build config/default -o out/all.yaml\n",
        "README.md": "kubectl apply -f https://example.com/acme/demo/releases/download/v1/all.yaml\n",
      },
    }),
  )("that %s is used", (_, files) => expect(verdicts(files)).toContain("config/default: used"));

  test.each(
    Object.entries({
      "only a recipe that nothing calls deploys": { Makefile: DEPLOY },
      "the docs only mention": { Makefile: DEPLOY, "README.md": "To make it easy to deploy, see config/default.\n" },
      "only a changelog applies": { "CHANGELOG.md": "kubectl apply -k config/default\n" },
      "only a scaffold's README deploys": {
        Makefile: DEPLOY,
        "README.md": "// TODO(user): Add simple overview of use/purpose\n\nmake deploy\n",
      },
      "another project has too": { "README.md": "kubectl apply -k github.com/other/certs/config/default?ref=v1\n" },
      "the docs apply one file of": { "README.md": "kubectl apply -f config/default/role.yaml\n" },
      "CI only edits": { [CI]: workflow("cd config/default && kustomize edit set namespace a") },
      "CI only feeds to a generator": { [CI]: workflow("kustomize build config/default | helmify charts/demo") },
    }),
  )("that %s is unproven", (_, files) => expect(verdicts(files)).toContain("config/default: unproven"));

  test("is used when the user names it", () => {
    expect(verdicts({}, [CHART, OVERLAY], ["config/default"])).toContain("config/default: used");
  });
});

test("where nothing says what is installed, the default overlay is", () => {
  expect(verdicts({}, [OVERLAY, install("config/dev", "kustomize")])).toEqual([
    "config/default: used",
    "config/dev: unproven",
  ]);
});

test("an overlay that only feeds a generator is no install, nor is the generator's skeleton of a chart", () => {
  const files = {
    "gen/kustomization.yaml": "resources: [../config/default]\n",
    Makefile: "chart:\n\tkustomize build gen | go run ./gen\n",
  };
  const installs = [CHART, OVERLAY, install("gen", "kustomize"), install("gen/static", "helm")];
  expect(verdicts(files, installs).slice(2)).toEqual(["gen: passed over", "gen/static: passed over"]);
});

describe("a copy", () => {
  const rendering = {
    "all.yaml": ROLE,
    "make/common.mk": "CHART = ./charts/demo\n",
    Makefile: "all:\n\thelm template demo $(CHART) \\\n\t\t--namespace demo > all.yaml\n",
    "README.md": "kubectl apply -f all.yaml\n",
  };
  const promoting = (on) => ({
    "stable/demo/Chart.yaml": "",
    Makefile: "promote:\n\t@cp -r charts/* stable\n",
    [CI]: workflow("make promote", on),
  });

  test("that pins a release is judged through its source", () => {
    const copy = install("all.yaml", "manifests", "example.com/demo:1.2.0");
    expect(verdicts(rendering, [CHART, copy])).toEqual(["charts/demo: used", "all.yaml: passed over"]);
  });

  test("that follows the latest image is checked", () => {
    expect(verdicts(rendering, [CHART, install("all.yaml", "manifests")])).toContain("all.yaml: used");
  });

  test.each([
    ["release", "passed over"],
    ["pull_request", "used"],
  ])("that CI renews on %s is %s", (on, verdict) => {
    expect(verdicts(promoting(on), [CHART, install("stable/demo", "helm")])).toContain(`stable/demo: ${verdict}`);
  });

  test.each([
    ["", ["config/default: used", "bundle/manifests: passed over"]],
    [", extra.yaml", ["config/default: unproven", "bundle/manifests: used"]],
  ])("that is a released bundle stands for its source, unless it adds roles: %j", (extra, expected) => {
    const files = {
      "bundle/manifests/csv.yaml": "",
      "config/manifests/kustomization.yaml": `resources: [../default${extra}]\n`,
      "config/manifests/extra.yaml": ROLE,
      Makefile: "bundle:\n\tkustomize build config/manifests | operator-sdk generate bundle\n",
      [CI]: workflow("docker build -f bundle.Dockerfile ."),
    };
    const bundle = install("bundle/manifests", "olm", "example.com/demo:v0.3.0");
    expect(verdicts(files, [CHART, OVERLAY, bundle]).slice(1)).toEqual(expected);
  });
});

test("the old notes about an unproven overlay are one line, and what a change adds stays apart", () => {
  const overlay = { ...OVERLAY, unproven: { claim: "install", why: "nothing installs it" } };
  const note = (resource, fields = {}) => ({
    ...{ id: resource, rule: "missing-permission", severity: "note", installs: [overlay.path], evidence: [] },
    occurrences: [
      { install: overlay, variant: overlay.variants[0], lacking: [{ group: "", resource, verbs: ["get"] }] },
    ],
    ...fields,
  });
  expect(withUnusedFolded([note("pods"), note("nodes"), note("secrets", { status: "new" })])).toMatchObject([
    { id: "secrets" },
    { title: "If anyone installs `config/default`, it is out of date", aliases: ["pods", "nodes"] },
  ]);
});

test("a chart whose RBAC a script builds is passed over, even alone", () => {
  const files = {
    "charts/demo/kustomization.yaml": "resources: [../../config/default]\n",
    Makefile: "chart:\n\tkustomize build charts/demo | sed s/a/b/ > out/$(NAME)/templates/rbac.yaml\n",
  };
  expect(verdicts(files, [CHART])).toEqual(["charts/demo: passed over"]);
  expect(verdicts({ ...files, "charts/demo/templates/rbac.yaml": ROLE }, [CHART])).toEqual(["charts/demo: used"]);
});

test.each([
  ["cd dev\nmake deploy\ncd operator && make test\n", "unproven"],
  ["cd dev\nmake setup\ncd operator\nmake deploy\n", "used"],
])("a recipe that two folders have is that of the one last entered: %j", (readme, verdict) => {
  const files = {
    "README.md": readme,
    "dev/Makefile": "deploy:\n\techo\n",
    "operator/Makefile": DEPLOY.replace("config/", "../config/"),
  };
  expect(verdicts(files)[1]).toBe(`config/default: ${verdict}`);
});
