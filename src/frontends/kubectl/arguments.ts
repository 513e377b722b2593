// kubectl's command line.

import { addTo } from "../../model/collections.js";

/** Flags that take the next word as their value. */
const TAKES_VALUE = new Set(
  `namespace selector filename kustomize output patch container type for timeout field-selector field-manager patch-file
  subresource template sort-by grace-period replicas current-replicas resource-version image from from-literal from-file
  from-env-file cert key since since-time tail request-timeout context kubeconfig server token as as-group user cluster v raw
  chunk-size label-columns containers env port pod-selector restart overrides labels revision to-revision cache-dir
  certificate-authority prune-allowlist clusterrole role serviceaccount verb resource duration`.split(/\s+/),
);
const SHORT = new Map(
  Object.entries({
    n: "namespace",
    l: "selector",
    f: "filename",
    k: "kustomize",
    o: "output",
    p: "patch",
    c: "container",
    A: "all-namespaces",
    w: "watch",
    L: "label-columns",
    e: "env",
    s: "server",
  }),
);
/** To `logs`, these are `--follow` and `--previous`. */
const SWITCHES_OF_LOGS = ["f", "p"];

export class Arguments {
  /** The command, any subcommand, and then what it acts on. */
  readonly words: string[] = [];
  private readonly flags = new Map<string, string[]>();

  constructor(args: string[]) {
    const rest = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
    for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
      const [, long, longValue, short, shortValue] = /^--([^=]+)(?:=([\s\S]*))?$|^-(\w)=?([\s\S]+)?$/.exec(arg) ?? [];
      const isSwitch = this.words[0] === "logs" && SWITCHES_OF_LOGS.includes(short ?? "");
      const name = long ?? (isSwitch ? short : (SHORT.get(short ?? "") ?? short));
      if (name === undefined) this.words.push(arg);
      else addTo(this.flags, name, longValue ?? shortValue ?? (TAKES_VALUE.has(name) ? (rest.shift() ?? "") : "true"));
    }
  }

  all = (name: string): string[] => this.flags.get(name) ?? [];
  value = (name: string): string | undefined => this.all(name).at(-1);
  has = (...names: string[]): boolean => names.some((name) => (this.value(name) ?? "false") !== "false");
}
