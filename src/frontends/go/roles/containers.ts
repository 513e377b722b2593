// The containers of a pod template that is written in Go.

import { locationOf } from "../../../analysis/conditions/condition.js";
import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import { unique, uniqueBy } from "../../../model/collections.js";
import type { Container } from "../../../model/install.js";
import { present } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";
import type { Pass } from "../pass.js";

/** `Settings` reads a reference as a value that is not shown. */
const UNSHOWN = "$(UNKNOWN)";
const MAX_COMMANDS = 8;

/** A text that the starting program's own settings may give. */
export function textUnder(
  { code, constants, readings }: Pass,
  values: GoValue[],
): (settings: Settings) => string | undefined {
  const reading = code.flow.within(SETTING_STEPS, () => readings.merged(values));
  const [usual, ...others] = constants.known(values).filter(Boolean);
  return (settings) => String(reading?.read(settings) ?? "") || (others.length === 0 ? usual : undefined);
}

/** One for each container literal and each command that it may be given. */
export function containersOf(pass: Pass, pod: GoValue[]): ((settings: Settings) => Container)[] {
  const { code, constants } = pass;
  const written = ["Containers", "InitContainers"].flatMap((list) => code.elements(present(code.field(pod, list))));
  const literals = uniqueBy(
    written.filter(({ kind }) => kind === "object"),
    ({ expr }) => expr,
  );
  return literals.flatMap((literal) => {
    const field = (name: string) => present(code.field([literal], name));
    const image = textUnder(pass, field("Image"));
    const [args = []] = listsOf(pass, field("Args"));
    const commands = listsOf(pass, field("Command")).slice(0, MAX_COMMANDS);
    const name = constants.only(field("Name")) ?? literal.expr.fn.name;
    const rest = {
      name,
      args,
      ...environmentOf(pass, field("Env"), field("EnvFrom")),
      source: locationOf(literal.expr),
    };
    return (commands.length > 0 ? commands : [[]]).map((command) => (settings: Settings) => ({
      ...rest,
      command,
      image: image(settings) ?? "",
    }));
  });
}

const isLiteral = ({ kind, expr }: GoValue) => kind === "object" && expr.kind === "composite";

/** Each literal that a list may start as. What may be appended to it follows, with its flags' values unknown. */
function listsOf({ code, constants }: Pass, lists: GoValue[]): string[][] {
  const wordsOf = ({ expr, context }: GoValue) => {
    const items =
      expr.kind === "composite"
        ? expr.entries.map(({ value }) => value)
        : expr.kind === "call"
          ? expr.args.slice(1)
          : [];
    return items.map((item) => {
      const values = code.values(item, context);
      return constants.only(values) ?? `${flagOf(values)}${UNSHOWN}`;
    });
  };
  /** The `--name=` of `"--name=" + value` and of `fmt.Sprintf("--name=%s", value)`. */
  const flagOf = ([value]: GoValue[]) => {
    const { expr, context } = value ?? {};
    const [first] = expr?.kind === "operation" ? expr.operands : expr?.kind === "call" ? expr.args : [];
    return /^--?[\w.-]+=/.exec(constants.only(code.values(first, context)) ?? "")?.[0] ?? "";
  };
  const appended = lists.filter((list) => list.kind === "object" && !isLiteral(list)).flatMap(wordsOf);
  const optional = unique(appended).flatMap((word) =>
    word.startsWith("-") ? `${word.replace(/=.*/s, "")}=${UNSHOWN}` : [],
  );
  const starts = uniqueBy(lists.filter(isLiteral).map(wordsOf), String).filter(({ length }) => length > 0);
  if (starts.length === 0)
    return lists.length > 0 ? [[...appended.filter((word) => !word.startsWith("-")).slice(0, 1), ...optional]] : [];
  return starts.map((start) => [...start, ...optional]);
}

function environmentOf(
  { code, constants }: Pass,
  lists: GoValue[],
  sources: GoValue[],
): Pick<Container, "env" | "hiddenEnv"> {
  const variables = lists.flatMap((list) =>
    code.elements([list]).map((variable) => {
      const isCertain = isLiteral(list) && list.expr.guard === variable.expr.guard;
      const value = isCertain ? constants.only(present(code.field([variable], "Value"))) : undefined;
      return [constants.only(code.field([variable], "Name")), value ?? null] as const;
    }),
  );
  const hiddenEnv = code.elements(sources).length > 0 || variables.some(([name]) => name === undefined);
  return { env: Object.fromEntries(variables.filter(([name]) => name !== undefined)), hiddenEnv };
}
