const IRREGULAR: [RegExp, string][] = [
  [/(redis|settings|series|news|data|metadata|information|equipment)$/, "$1"],
  [/person$/, "people"],
  [/child$/, "children"],
  [/(ind|vert)ex$/, "$1ices"],
  [/matrix$/, "matrices"],
  [/sis$/, "ses"],
  [/([^aeiou])y$/, "$1ies"],
  [/(ss|us|as|ns|x|z|ch|sh)$/, "$1es"],
  [/s$/, "s"],
];

/** The resource that controller-gen would name after a kind. A CRD, where there is one, overrules it. */
export function usualPlural(kind: string): string {
  const lower = kind.toLowerCase();
  const [ending, plural] = IRREGULAR.find(([pattern]) => pattern.test(lower)) ?? [/$/, "s"];
  return lower.replace(ending, plural);
}
