// What a container does when its command runs: the kubectl calls, and the programs that are not known.

import { posix } from "node:path";
import type { Parser } from "web-tree-sitter";
import type { Container } from "../../model/install.js";
import { code } from "../../model/prose.js";
import type { Catalog } from "../../rbac/catalog.js";
import { isShell, reachesForApi } from "../command-line.js";
import { Budget, OverBudget } from "./budget.js";
import { type Asked, invoke } from "./invocation.js";
import { type Circumstances, Shell, type ShellHost } from "./shell.js";
import { isKnown, UNKNOWN } from "./words.js";

const NAMESPACE_FILE = "/var/run/secrets/kubernetes.io/serviceaccount/namespace";
const KUBECTL = /^(kubectl|oc)$/;
/** They run the command that follows their own flags, numbers and assignments. */
const WRAPPER = /^(exec|env|time|timeout|nohup|nice|sudo|command|tini|dumb-init)$/;
/** What they print is of the same kind as what they read. */
const FILTER = /^(grep|egrep|head|tail|sort|uniq|sed|tee|envsubst|jq|yq)$/;
const UTILITY = new Set(
  `: [ test true false set trap wait break continue cd pwd sleep date seq expr wc cut tr awk base64 mkdir mktemp rm cp mv ln ls
  touch chmod chown basename dirname find diff cmp tar gzip gunzip openssl md5sum sha256sum hostname id uname which type
  printenv umask kill let nc nslookup curl wget`.split(/\s+/),
);

export const isKubectl = (program: string) => KUBECTL.test(posix.basename(program));

/** A script whose last command starts with such a word starts no program of its own there. */
export const isChore = (program: string) =>
  UTILITY.has(program) || /^(done|fi|esac|echo|printf|exit|cat|sed)$/.test(program);

export class ContainerRun implements ShellHost {
  readonly asked: (Asked & Circumstances)[] = [];
  doubts: { why: string; written?: string; program?: string }[] = [];
  readonly files: Map<string, string>;
  readonly budget = new Budget();
  runsKubectl = false;
  /** The budget ran out before the script did. */
  isCut = false;

  constructor(
    private readonly container: Container,
    private readonly namespace: string,
    private readonly catalog: Catalog,
  ) {
    this.files = new Map([[NAMESPACE_FILE, namespace], ...Object.entries(container.files ?? {})]);
  }

  start(argv: string[], parser: Parser | undefined): this {
    // A reference that is left in an argument is to a variable whose value the render does not show.
    const hidden = (word: string) =>
      word.replace(/\$\((\w+)\)/g, (whole, name) => (this.container.env[name] === null ? UNKNOWN : whole));
    try {
      this.run(argv.map(hidden), { written: argv.join(" ") }, new Shell(parser, this));
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      this.doubts = [{ why: error.message }];
      this.isCut = true;
    }
    return this;
  }

  /** The image may set what the pod does not. */
  variable(name: string): string | undefined {
    return Object.hasOwn(this.container.env, name)
      ? (this.container.env[name] ?? UNKNOWN)
      : this.container.hiddenEnv || !/^[A-Za-z_]/.test(name) || name === "HOSTNAME"
        ? UNKNOWN
        : undefined;
  }

  skipped(why: string): void {
    this.doubts.push({ why });
  }

  run([path = "", ...args]: string[], how: Circumstances, shell: Shell): string {
    const program = posix.basename(path);
    this.budget.pay(how.stdin);
    const read = (file = "") => this.budget.pay(this.files.get(posix.normalize(file)));
    const script = read(path);
    if (isKubectl(program)) return this.kubectl(args, how);
    if (script !== undefined) return shell.script(script, args, how);
    if (WRAPPER.test(program)) {
      const start = args.findIndex((arg) => !/^(-|\d|\w+=)/.test(arg));
      return start < 0 || args[0] === "-v" ? UNKNOWN : this.run(args.slice(start), how, shell);
    }
    if (program === "xargs")
      return this.run(xargs(args, how.stdin?.trim() ?? UNKNOWN, this.budget), { ...how, isConditional: true }, shell);
    if (program === "eval") return shell.script(args.join(" "), [], how, true);
    if (isShell(program) || program === "source" || program === ".") {
      const inline = args.findIndex((arg) => /^-\w*c\w*$/.test(arg));
      const at = args.findIndex(
        (arg, index) => index > inline && !/^[-+]/.test(arg) && !/^-\w*o$/.test(args[index - 1] ?? ""),
      );
      const text = inline >= 0 ? args[at] : at < 0 ? how.stdin : read(args[at]);
      if (text !== undefined) return shell.script(text, args.slice(at + (inline >= 0 ? 2 : 1)), how, !isShell(program));
    }
    if (program === "echo" || program === "printf")
      return `${args.filter((arg) => !/^(-[ne]+|%s(\\n)?)$/.test(arg)).join(" ")}\n`;
    if (program === "cat")
      return args.length === 0 ? (how.stdin ?? UNKNOWN) : args.map((file) => read(file) ?? UNKNOWN).join("");
    if (FILTER.test(program))
      return /^[jy]q$/.test(program) && args.some((arg) => /^-\w*r/.test(arg)) ? UNKNOWN : (how.stdin ?? UNKNOWN);
    if (!UTILITY.has(program) || reachesForApi(args.join(" "))) {
      const why = `what ${isKnown(program) ? code(program) : "this command"} asks for is not known`;
      this.doubts.push({ why, written: how.written, program });
    }
    return UNKNOWN;
  }

  private kubectl(args: string[], how: Circumstances): string {
    const { catalog, namespace, files, budget } = this;
    budget.spend(args.length);
    const given = this.variable("KUBECONFIG") && !this.container.hiddenEnv ? ["--kubeconfig=given", ...args] : args;
    const { asked, output, doubt } = invoke(given, { catalog, namespace, files, budget, stdin: how.stdin });
    this.runsKubectl = true;
    this.asked.push(...asked.map((each) => ({ ...each, ...how })));
    if (doubt) this.doubts.push({ why: doubt, written: how.written });
    return output;
  }
}

function xargs(args: string[], input: string, budget: Budget): string[] {
  const start = args.findIndex((arg, index) => !arg.startsWith("-") && !/^-[InLPd]$/.test(args[index - 1] ?? ""));
  if (start < 0) return ["echo"];
  const mark = /(?:^| )-I ?(\S+)/.exec(args.slice(0, start).join(" "))?.[1];
  const command = args.slice(start);
  return mark
    ? command.map((word) => word.replaceAll(mark, () => budget.pay(input)))
    : [...command, ...input.split(/\s+/)];
}
