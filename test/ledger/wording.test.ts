// The ledger says in plain words what was read, and what to do about the rest.
import { expect, test } from "vitest";
import { describeCoverage } from "../../src/report/coverage.js";
import {
  append,
  CONFIG,
  CONTROLLER,
  chartOnly,
  checkEdited,
  DEPLOYMENT,
  healthy,
  remove,
  write,
} from "../support/example.js";

const ledgerOf = async (repo, ...steps) => describeCoverage(await checkEdited(repo, ...steps)).join("\n");

test("a pod that the operator starts is named with its file", async () => {
  expect(await ledgerOf(chartOnly)).toContain(`Passed over \`${CONTROLLER}: pod cache\`.`);
});

test("declared needs are not called a program", async () => {
  const config =
    "workloads: [{name: cache, needs: [{group: discovery.k8s.io, resource: endpointslices, verbs: [list]}]}]";
  expect(await ledgerOf(chartOnly, write(CONFIG, config))).toContain(
    "; the pod `cache` has needs declared in the config",
  );
});

test("kubectl is named with its container", async () => {
  const sidecar = "        - {name: kubectl, image: bitnami/kubectl, command: [kubectl, get, secrets]}";
  expect(await ledgerOf(chartOnly, append(DEPLOYMENT, sidecar))).toContain("runs `cmd`, `kubectl in kubectl`");
});

test("a folder without a program points to the repository's root", async () => {
  const { notChecked } = await checkEdited(chartOnly, ...["cmd", "api", "internal", "go.mod"].map(remove));
  expect(notChecked).toMatchObject([{ why: expect.stringMatching(/repository's root .* `--install`.* `--code`/) }]);
});

test.each(["patches: [{path: tune.yaml}]", "patchesStrategicMerge: [tune.yaml]"])(
  "a file under `%s` is not passed over as an install",
  async (field) => {
    const patch = write("config/default/tune.yaml", healthy.read("config/manager/manager.yaml"));
    expect(await ledgerOf(healthy, patch)).toContain("tune.yaml");
    expect(await ledgerOf(healthy, patch, append("config/default/kustomization.yaml", field))).not.toContain(
      "tune.yaml",
    );
  },
);
