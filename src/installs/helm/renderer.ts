import pLimit from "p-limit";
import type { Variant } from "../../model/install.js";
import type { Files, JobResult } from "../../tools/sandbox.js";
import { YamlError } from "../../yaml/parse.js";
import { canBatch, renderBatch } from "./batch.js";
import type { Chart } from "./chart.js";
import { type Helm, isSameRelease, type RenderRequest, requestOf } from "./command.js";
import { signatureOf } from "./likeness.js";
import { OutputReader } from "./output.js";
import { scratchFiles } from "./scratch.js";
import { Tracer } from "./trace.js";
import { changesFrom } from "./values.js";

/** Each costs a start of helm. */
const MAX_SINGLE_RUNS = 24;

export type Failure = JobResult & { ok: false };

export const isFailure = (result: Variant | Failure): result is Failure => "error" in result;

/** `refused` is by the chart; `cut` is by the bound on runs. */
export type RenderResult = Variant | "refused" | "cut";

/** Renders one chart under many values, as quickly as proves to give what a plain render gives. */
export class Renderer {
  private readonly tracer = new Tracer();
  private readonly reader: OutputReader;
  private traced: Files;
  private plain: Files;
  private readonly queue = pLimit(2);
  /** After one run has gone past a limit, no more values are tried. */
  private stopped = false;
  /** Why, if that was no limit of the chart's own making. */
  fault?: string;

  constructor(
    private readonly chart: Chart,
    private readonly helm: Helm,
  ) {
    this.reader = new OutputReader(chart, this.tracer, helm.destination.namespace);
    this.plain = scratchFiles(chart, helm.destination);
    this.traced = scratchFiles(chart, helm.destination, { tracer: this.tracer });
  }

  /** What helm itself makes of the chart, without source positions. */
  async renderPlain(request: RenderRequest): Promise<Variant | Failure> {
    const slim = await this.renderOne(this.plain, request);
    if (!isFailure(slim) || slim.limit) return slim;
    const whole = scratchFiles(this.chart, this.helm.destination, { whole: true });
    const result = await this.renderOne(whole, request);
    if (isFailure(result)) return result;
    this.plain = whole;
    this.traced = scratchFiles(this.chart, this.helm.destination, { whole: true, tracer: this.tracer });
    return result;
  }

  /** `reference` again with source positions, and then each of `requests`. */
  async renderAll(reference: Variant, requests: RenderRequest[]): Promise<{ first: Variant; others: RenderResult[] }> {
    const base = requestOf(reference);
    const isFaithful = (it?: RenderResult): it is Variant =>
      typeof it === "object" && signatureOf(it) === signatureOf(reference);

    const batchable = requests.filter(
      (it) => isSameRelease(it, base) && canBatch(this.chart, changesFrom(base.values, it.values)),
    );
    const batch =
      batchable.length > 0 ? await this.batch(base, [base, ...batchable]) : new Map<RenderRequest, RenderResult>();
    if (!isFaithful(batch.get(base))) batch.clear();

    const first = batch.get(base) ?? (await this.attempt(this.traced, base));
    const files = isFaithful(first) ? this.traced : this.plain;
    let runs = 0;
    const others = requests.map(
      (it) =>
        batch.get(it) ??
        this.queue(() => (this.stopped || runs++ >= MAX_SINGLE_RUNS ? "cut" : this.attempt(files, it))),
    );
    return { first: isFaithful(first) ? first : reference, others: await Promise.all(others) };
  }

  private async batch(base: RenderRequest, requests: RenderRequest[]): Promise<Map<RenderRequest, RenderResult>> {
    const changes = requests.map(({ values }) => changesFrom(base.values, values));
    const run = (added: Files) => this.template(new Map([...this.traced, ...added]), base);
    const rendered = await renderBatch(this.chart, changes, run);
    if (!rendered) return new Map();
    return new Map(
      requests.map((request, index) => {
        const files = rendered[index];
        const result = files && this.read(files, request);
        return [request, result && !isFailure(result) ? result : "refused"];
      }),
    );
  }

  private async attempt(files: Files, request: RenderRequest): Promise<RenderResult> {
    const result = await this.renderOne(files, request);
    return isFailure(result) ? (result.limit ? "cut" : "refused") : result;
  }

  private async renderOne(files: Files, request: RenderRequest): Promise<Variant | Failure> {
    const outcome = await this.template(files, request);
    return outcome.ok ? this.read(outcome.output.split(/^---\n# Source: .*\n/m), request) : outcome;
  }

  private async template(files: Files, request: RenderRequest): Promise<JobResult> {
    const outcome = await this.helm.template(files, request);
    this.stopped ||= !outcome.ok && outcome.limit;
    if (!outcome.ok && outcome.isFault) this.fault ??= outcome.error;
    return outcome;
  }

  private read(files: string[], request: RenderRequest): Variant | Failure {
    try {
      return this.reader.read(files, requestOf(request));
    } catch (error) {
      if (error instanceof YamlError) return { ok: false, error: error.message, limit: false };
      throw error;
    }
  }
}
