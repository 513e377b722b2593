// What Makefiles, Dockerfiles, shell scripts and workflows have in common.

export const joinContinuedLines = (text: string) => text.replace(/\\\r?\n\s*/g, " ");

export const withoutComments = (text: string) => text.replace(/^[ \t]*@?#.*/gm, "");

/** The last value of each variable. `assignment` captures a name and a value. */
export const variablesIn = (text: string, assignment: RegExp): Map<string, string> =>
  new Map(Array.from(text.matchAll(assignment), ([, name = "", value = ""]) => [name, value.trim()]));

/** Replaces `$NAME`, `${NAME}` and `$(NAME)` where the value is known. */
export const withVariables = (text: string, variables: ReadonlyMap<string, string>) =>
  text.replace(
    /\$(?:[({](\w+)[)}]|(\w+))/g,
    (reference, enclosed, bare) => variables.get(enclosed ?? bare) ?? reference,
  );
