const OTHER_PLATFORM =
  /_(windows|darwin|freebsd|netbsd|openbsd|plan9|solaris|js|wasm|aix|arm|arm64|386|ppc64le|s390x)\.go$/;
const SET_TAGS = /^(linux|unix|amd64|gc|go1\.\d+)$/;

export const isBuiltName = (path: string) =>
  path.endsWith(".go") && !path.endsWith("_test.go") && !OTHER_PLATFORM.test(path) && !/(^|\/)[._][^/]*$/.test(path);

/** Whether a plain build for linux/amd64 compiles the file. */
export function isBuilt(text: string): boolean {
  const head = text.slice(0, Math.max(0, text.search(/^package /m)));
  const constraint = /^\uFEFF?\/\/go:build (.*)/m.exec(head)?.[1] ?? oldConstraint(head);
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
    if (!accept("(")) return SET_TAGS.test(tokens.shift() ?? "");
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
