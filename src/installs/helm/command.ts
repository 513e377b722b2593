import type { Destination, Values } from "../../model/install.js";
import { type Files, type JobResult, runSandboxed } from "../../tools/sandbox.js";
import { CHART_FOLDER } from "./scratch.js";
import { nest } from "./values.js";

const KUBERNETES_MINOR = 34;

/** What a chart is rendered with. */
export interface RenderRequest {
  values: Values;
  apiVersions?: string[];
  isUpgrade?: boolean;
}

export const requestOf = ({ values, apiVersions, isUpgrade }: RenderRequest): RenderRequest => ({
  values,
  ...(apiVersions && { apiVersions }),
  ...(isUpgrade && { isUpgrade }),
});

/** Whether two requests differ in their values at most. */
export const isSameRelease = (a: RenderRequest, b: RenderRequest): boolean =>
  String(a.apiVersions) === String(b.apiVersions) && a.isUpgrade === b.isUpgrade;

export class Helm {
  private kubeVersion = `1.${KUBERNETES_MINOR}.0`;

  constructor(
    private readonly program: string,
    readonly destination: Destination,
  ) {}

  async template(files: Files, request: RenderRequest): Promise<JobResult> {
    let outcome = await this.run(files, request);
    for (const version of versionsToTry(refusedConstraint(outcome))) {
      this.kubeVersion = version;
      outcome = await this.run(files, request);
      if (!refusedConstraint(outcome)) break;
    }
    return outcome;
  }

  private run(files: Files, { values, apiVersions = [], isUpgrade }: RenderRequest): Promise<JobResult> {
    return runSandboxed({
      tool: "helm",
      program: this.program,
      args: [
        ...["template", this.destination.release, `./${CHART_FOLDER}`, "--include-crds", "--values=values.json"],
        `--namespace=${this.destination.namespace}`,
        `--kube-version=${this.kubeVersion}`,
        ...apiVersions.map((version) => `--api-versions=${version}`),
        ...(isUpgrade ? ["--is-upgrade"] : []),
      ],
      files: new Map([...files, ["values.json", JSON.stringify(nest(values))]]),
    });
  }
}

function refusedConstraint(outcome: JobResult): string {
  return outcome.ok ? "" : (/chart requires kubeVersion: (.*) which is incompatible/.exec(outcome.error)?.[1] ?? "");
}

/** The versions at and around the bounds of a constraint, newest first. */
function versionsToTry(constraint: string): string[] {
  return [...constraint.matchAll(/(?<![\d.])1\.(\d+)(?:\.(\d+))?/g)]
    .sort((a, b) => Number(b[1]) - Number(a[1]))
    .slice(0, 2)
    .flatMap(([, minor, patch = 0]) => [`1.${minor}.${patch}`, `1.${Number(minor) - 1}.0`, `1.${Number(minor) + 1}.0`]);
}
