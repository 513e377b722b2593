import { addTo } from "../../model/collections.js";
import type { Container } from "../../model/install.js";

/** `null` is a setting that is given a value which the render does not show. */
export type Given = string | null | undefined;

const unquoted = (value: string) => value.replace(/^(["'])(.*)\1$/, "$2");

/** What one container is started with. */
export class Settings {
  /** The arguments that are no flags, among them any subcommand. */
  readonly words: string[];

  readonly binary: string;
  private readonly args: string[];
  private readonly flags = new Map<string, { value?: string; next?: string }[]>();

  constructor(
    readonly namespace: string,
    { binary = "", args }: { binary?: string; args: string[] },
    private readonly container: Pick<Container, "env" | "hiddenEnv">,
  ) {
    this.binary = binary;
    this.args = args;
    for (const [index, arg] of args.entries()) {
      const [, name, value] = /^--?([^=]+)(?:=([\s\S]*))?$/.exec(arg) ?? [];
      if (name) addTo(this.flags, name, { value, next: args[index + 1] });
    }
    const isAfterFlag = (index: number) => /^-[^=]+$/.test(args[index - 1] ?? "");
    const certain = args.filter((arg, index) => !arg.startsWith("-") && !isAfterFlag(index));
    // A word after a flag is its value, unless the flag is a switch and the word is all there is.
    this.words = certain.length > 0 ? certain : args.filter((arg) => !arg.startsWith("-"));
  }

  get namesConfigFile(): boolean {
    return this.args.some((arg) => /^--?[\w-]*config(-file|-path)?(=|$)/.test(arg));
  }

  /** A repeated flag gives its values joined by commas. A switch never takes the next argument as its value. */
  flag(name: string, isSwitch: boolean): Given {
    const values = this.flags
      .get(name)
      ?.map(({ value, next }) =>
        unquoted(value ?? (isSwitch || next === undefined || next.startsWith("-") ? "true" : next)),
      );
    if (!values) return undefined;
    if (values.some((value) => /\$[({]?[A-Za-z_]/.test(value))) return null;
    return isSwitch ? values.at(-1) : values.join(",");
  }

  env(name: string): Given {
    const { env, hiddenEnv } = this.container;
    if (Object.hasOwn(env, name)) return env[name];
    return hiddenEnv ? null : undefined;
  }

  /** Libraries that fill settings from the environment put the program's name before the setting's. */
  prefixedEnv(name: string): Given {
    const plain = name.toUpperCase().replace(/\W/g, "_");
    const isPrefixed = (each: string) => each.endsWith(`_${plain}`) && !/^(POD|MY|K8S|OPERATOR)_/.test(each);
    const names = Object.keys(this.container.env);
    return this.env(names.find((each) => each === name || each === plain) ?? names.find(isPrefixed) ?? plain);
  }

  /** A gate of `--feature-gates=A=true,B=false`, or of any other list of that form. */
  feature(name: string): Given {
    const list = this.flag("feature-gates", false) ?? this.env("FEATURE_GATES");
    const given = [...Object.values(this.container.env), ...this.args.map((arg) => arg.replace(/^-[^=]*=/, "")), list]
      .flatMap((text) => unquoted(text ?? "").split(","))
      .map((pair) => pair.trim().split("="))
      .findLast(([gate]) => gate === name)?.[1];
    return given ?? (list === null ? null : undefined);
  }
}

/** A program started with no flag and no variable. */
export const NOTHING_SET = new Settings("", { args: [] }, { env: {} });
