import type { SourcedRule, Variant } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import { listOf } from "../../yaml/data.js";
import { type Manifest, readManifests } from "../objects/manifest.js";
import { namespaceOf, policyRuleOf } from "../objects/rbac.js";
import { variantOf } from "../objects/variant.js";
import { rulesWrittenIn, sourceOfSame } from "../objects/written-rules.js";
import { isManifestFile } from "../places.js";
import { type Chart, textIn, withSubcharts } from "./chart.js";
import type { RenderRequest } from "./command.js";
import type { Tracer } from "./trace.js";

/** Turns a chart's rendered documents into variants. Most documents are the same in most variants, and are read once. */
export class OutputReader {
  private readonly manifests = new Map<string, Manifest[]>();
  private rulesInData?: SourcedRule[];

  constructor(
    private readonly chart: Chart,
    private readonly tracer: Tracer,
    private readonly namespace: string,
  ) {}

  /** Throws a `YamlError` when the render is not valid YAML. */
  read(documents: string[], request: RenderRequest): Variant {
    const manifests = documents.flatMap((document) => this.manifestsIn(document)).sort(byIdentity);
    return { ...variantOf(manifests, this.namespace, request.isUpgrade), ...request };
  }

  private manifestsIn(rendered: string): Manifest[] {
    const known = this.manifests.get(rendered);
    if (known) return known;
    const { text, place } = this.tracer.read(rendered);
    const manifests = readManifests(text, { place }).map((it) => locatingOnce(this.withSourcesInData(it)));
    this.manifests.set(rendered, manifests);
    return manifests;
  }

  /** Rules that come from values or through `fromYaml` lose their marks, and are found by their content. */
  private withSourcesInData(manifest: Manifest): Manifest {
    const locate: Manifest["locate"] = (...path) => {
      const traced = manifest.locate(...path);
      if (path[0] !== "rules" || (traced && !this.tracer.isComputed(traced))) return traced;
      this.rulesInData ??= rulesInData(this.chart);
      return sourceOfSame(policyRuleOf(listOf(manifest.body.rules)[Number(path[1])]), this.rulesInData) ?? traced;
    };
    return { ...manifest, locate };
  }
}

function locatingOnce(manifest: Manifest): Manifest {
  const places = new Map<string, Location | undefined>();
  const locate: Manifest["locate"] = (...path) => {
    const key = path.join();
    if (!places.has(key)) places.set(key, manifest.locate(...path));
    return places.get(key);
  };
  return { ...manifest, locate };
}

/** Helm's order depends on how it was run. */
function byIdentity(a: Manifest, b: Manifest): number {
  const [first, second] = [`${a.name} ${a.kind} ${namespaceOf(a)}`, `${b.name} ${b.kind} ${namespaceOf(b)}`];
  return Number(first > second) - Number(first < second);
}

function rulesInData(root: Chart): SourcedRule[] {
  return withSubcharts(root).flatMap((chart) =>
    [...chart.files]
      .filter(([path]) => isManifestFile(path) && !/^(templates|crds|tests)\//.test(path))
      .sort(([a], [b]) => Number(b === "values.yaml") - Number(a === "values.yaml"))
      .flatMap(([path, { origin }]) => {
        const text = textIn(chart, path);
        return origin && !text.includes("openAPIV3Schema") ? rulesWrittenIn(origin, text) : [];
      }),
  );
}
