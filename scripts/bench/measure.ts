import { spawnSync } from "node:child_process";

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  /** The peak of the largest single process. */
  megabytes: number;
}

/** Runs a whole process under the system's `time`. It must exit 0 or 1: a run that gave up is no measurement. */
function measure([program, ...args]: string[]): Cost {
  const isMac = process.platform === "darwin";
  const format = isMac ? ["-l"] : ["-f", "%U user %S sys %M maximum resident"];
  const started = performance.now();
  const run = spawnSync("/usr/bin/time", [...format, program ?? "", ...args], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  const seconds = (performance.now() - started) / 1000;
  if (run.error) throw new Error(`The benchmark needs /usr/bin/time: ${run.error.message}`);
  if (run.status !== 0 && run.status !== 1) throw new Error(`${program} exited with ${run.status}:\n${run.stderr}`);

  const figure = (label: string) => Number(new RegExp(`([\\d.]+) +${label}`).exec(run.stderr)?.[1]);
  const megabytes = figure("maximum resident") / (isMac ? 2 ** 20 : 2 ** 10);
  return { seconds, cpuSeconds: figure("user") + figure("sys"), megabytes };
}

/** Median times, and the highest peak. */
function summarise(costs: Cost[]): Cost {
  const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
  return {
    seconds: median(costs.map(({ seconds }) => seconds)),
    cpuSeconds: median(costs.map(({ cpuSeconds }) => cpuSeconds)),
    megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
  };
}

/** The commands take turns, so that a busy moment on the machine is shared among them. */
export function timeInTurns(commands: Map<string, string[]>, runs: number) {
  const rounds = Array.from({ length: runs }, () => [...commands.values()].map(measure));
  const row = ({ seconds, cpuSeconds, megabytes }: Cost) => ({
    "wall s": Number(seconds.toFixed(2)),
    "CPU s": Number(cpuSeconds.toFixed(2)),
    "peak MB": Math.round(megabytes),
  });
  return Object.fromEntries(
    [...commands.keys()].map((name, index) => [name, row(summarise(rounds.flatMap((round) => round[index] ?? [])))]),
  );
}
