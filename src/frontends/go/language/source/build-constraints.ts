const OTHER_PLATFORM =
  /_(windows|darwin|freebsd|netbsd|openbsd|plan9|solaris|js|wasm|aix|arm|arm64|386|ppc64le|s390x)\.go$/;
const SET_TAGS = /^(linux|unix|amd64|gc|go1\.\d+)$/;

export const isBuiltName = (path: string) =>
  path.endsWith(".go") && !path.endsWith("_test.go") && !OTHER_PLATFORM.test(path) && !/(^|\/)[._][^/]*$/.test(path);

/** Other platforms, and the tag that by custom is never set. */
const NO_IMAGE_TAG = /^(ignore|windows|darwin|\w+bsd|plan9|solaris|js|wasm|aix|arm|arm64|386|ppc64le|s390x)$/;

/** The tags that each make a build for linux/amd64 compile a file that it would leave out. */
export function tagsThatBuild(text: string): string[] {
  const tags = isBuilt(text) ? [] : (constraintOf(text).match(/[\w.]+/g) ?? []);
  return tags.filter((tag) => !NO_IMAGE_TAG.test(tag) && isBuilt(text, tag));
}

function constraintOf(text: string): string {
  const head = text.slice(0, Math.max(0, text.search(/^package /m)));
  return /^\uFEFF?\/\/go:build (.*)/m.exec(head)?.[1] ?? oldConstraint(head);
}

/** Whether a build for linux/amd64 compiles the file. */
export function isBuilt(text: string, withTag?: string): boolean {
  const constraint = constraintOf(text);
  if (!constraint) return true;
  const tokens = constraint.match(/&&|\|\||[!()]|[\w.]+/g) ?? [];
  const accept = (token: string) => tokens[0] === token && tokens.shift() !== undefined;
  const either = (): boolean => {
    let holds = both();
    while (accept("||")) holds = both() || holds;
    return holds;
  };
  const both = (): boolean => {
    let holds = single();
    while (accept("&&")) holds = single() && holds;
    return holds;
  };
  const single = (): boolean => {
    if (accept("!")) return !single();
    if (!accept("(")) return (withTag !== undefined && accept(withTag)) || SET_TAGS.test(tokens.shift() ?? "");
    const holds = either();
    accept(")");
    return holds;
  };
  return either();
}

/** In `+build` lines a space means or, and a comma or another line means and. */
function oldConstraint(head: string): string {
  const lines = [...head.matchAll(/^\/\/ ?\+build (.*)/gm)].map(([, line = ""]) => line.trim());
  return lines.map((line) => `(${line.replace(/\s+/g, "||").replaceAll(",", "&&")})`).join("&&");
}
