// The names under which the lowering hands Rust's own forms to the models. No program can spell them.

/** The field of an enum's value that holds its variant's name. */
export const VARIANT = "<variant>";
export const fieldOfVariant = (variant: string, field: string) => `${variant}#${field}`;
/** The keyword, and the parameter, for one of a function's type arguments. */
export const typeArgument = (index: number) => `<type ${index}>`;
export const isTypeArgument = (name: string) => name.startsWith("<type ");
/** The member that holds the type whose resource a struct inherits. */
export const INHERITS = "<inherits>";

/** `<ok>(result, isPresent, succeeds)`: whether a `Result` is `Ok`. */
export const IS_OK = "<ok>";
/** `<own>(trait)`: the trait, if it is the repository's. */
export const OWN = "<own>";
/** `<or>(option, fallback)`. */
export const OR = "<or>";
/** `<flag>(long, short, env, default, action)`, by keyword: a field that clap fills. */
export const FLAG = "<flag>";
/** `<subcommand>(enum, word: variant, …)`: the variant that the arguments choose. */
export const SUBCOMMAND = "<subcommand>";
/** A macro that seems to make requests, and is not expanded. */
export const UNEXPANDED = "<macro>";
