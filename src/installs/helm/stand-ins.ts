// Making keys takes helm a third of a second each, and random text would make no two renders alike.
// Neither bears on permissions, so these functions are replaced by constant ones that take the same arguments.
const STAND_INS: [RegExp, string][] = [
  [/\b(gen(CA|SelfSignedCert|SignedCert)(WithKey)?|buildCustomCert)(?=\s)/, 'dict "Cert" "cert" "Key" "key"'],
  [/\b(genPrivateKey|bcrypt|htpasswd)(?=\s)/, "print"],
  [/\brand(AlphaNum|Alpha|Numeric|Ascii)(?=\s)/, 'printf "r%0[1]*[1]d"'],
  [/\buuidv4\b/, '(print "00000000-0000-4000-8000-000000000000")'],
];

/** Strings, variables and fields come first, so that a name inside one is passed over. */
const WORD = new RegExp(
  [/"(?:[^"\\\n]|\\.)*"|`[^`]*`|[$.][\w.]*/, ...STAND_INS.map(([pattern]) => pattern)].map((it) => it.source).join("|"),
  "g",
);

export function withStandIns(template: string): string {
  if (!STAND_INS.some(([pattern]) => pattern.test(template))) return template;
  const standIn = (word: string) => (/^\w+$/.test(word) && STAND_INS.find(([it]) => it.test(`${word} `))?.[1]) || word;
  return template.replace(/\{\{(?:(?!\{\{).)*?\}\}/g, (action) => action.replace(WORD, standIn));
}
