import type { Container } from "../../model/install.js";

/** `null` is a setting that is given a value which the render does not show. */
export type Given = string | null | undefined;

/** What one container is started with. */
export class Settings {
  /** The arguments that are no flags, among them any subcommand. */
  readonly words: string[];

  readonly binary: string;
  private readonly args: string[];

  constructor(
    readonly namespace: string,
    { binary = "", args }: { binary?: string; args: string[] },
    private readonly container: Pick<Container, "env" | "hiddenEnv">,
  ) {
    this.binary = binary;
    this.args = args;
    this.words = args.filter((arg) => !arg.startsWith("-"));
  }

  get namesConfigFile(): boolean {
    return this.args.some((arg) => /^--?[\w-]*config(-file|-path)?(=|$)/.test(arg));
  }

  /** A repeated flag gives its values joined by commas. A switch never takes the next argument as its value. */
  flag(name: string, isSwitch: boolean): Given {
    const values = this.args.flatMap((arg, index) => {
      const [, written, value] = /^--?([^=]+)(?:=([\s\S]*))?$/.exec(arg) ?? [];
      if (written !== name) return [];
      const next = this.args[index + 1];
      return [
        (value ?? (isSwitch || next === undefined || next.startsWith("-") ? "true" : next)).replace(
          /^(["'])(.*)\1$/,
          "$2",
        ),
      ];
    });
    if (values.some((value) => /\$[({]?[A-Za-z_]/.test(value))) return null;
    if (values.length === 0) return undefined;
    return isSwitch ? values.at(-1) : values.join(",");
  }

  env(name: string): Given {
    const { env, hiddenEnv } = this.container;
    if (Object.hasOwn(env, name)) return env[name];
    return hiddenEnv ? null : undefined;
  }

  /** A gate of `--feature-gates=A=true,B=false`. */
  feature(name: string): Given {
    const list = this.flag("feature-gates", false) ?? this.env("FEATURE_GATES");
    if (list === null) return null;
    return list
      ?.split(",")
      .map((pair) => pair.trim().split("="))
      .findLast(([gate]) => gate === name)?.[1];
  }
}
