import { stringify } from "yaml";
import { write } from "./example.js";
import { grant, placedNeeds } from "./go-operator.js";

/** The needs that an install must meet, with their places. */
export const required = (analysis) =>
  placedNeeds({
    ...analysis,
    runs: analysis.runs.map((run) => ({ needs: run.needs.filter(({ onlyIf }) => !onlyIf) })),
  });

/** Adds a Job that runs a script to the example's chart. `annotations` may have some for the `job`, its `account` and its `rbac`. */
export function hook(script, rule, annotations: Record<string, object> = {}, name = "hook") {
  const metadata = (part) => ({ name: "hook", namespace: "system", annotations: annotations[part] });
  const containers = [{ name: "hook", image: "registry.k8s.io/kubectl:v1.34.0", command: ["sh", "-c", script] }];
  const objects = [
    { apiVersion: "v1", kind: "ServiceAccount", metadata: metadata("account") },
    ...grant([rule], "system", "hook").map((object) => ({ ...object, metadata: metadata("rbac") })),
    {
      apiVersion: "batch/v1",
      kind: "Job",
      metadata: { ...metadata("job"), name },
      spec: { template: { spec: { serviceAccountName: "hook", containers } } },
    },
  ];
  return write("charts/demo/templates/hook.yaml", objects.map((object) => stringify(object)).join("---\n"));
}
