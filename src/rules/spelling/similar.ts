import { distance } from "fastest-levenshtein";

/** Whether two words are a slip of the finger apart. Short ones must be closer: `tcproutes` is no `tlsroutes`. */
export function isSlip(written: string, meant: string): boolean {
  if (Math.abs(written.length - meant.length) > 2 || meant.length < 4) return false;
  if (distance(written, meant) <= (meant.length < 10 ? 1 : 2)) return true;
  const at = [...meant].findIndex((letter, index) => letter !== written[index]);
  return at >= 0 && written === meant.slice(0, at) + meant.charAt(at + 1) + meant.charAt(at) + meant.slice(at + 2);
}

/** Whether `short` abbreviates `long` inside the word, as `hpascalers` does. `issuers` is not `clusterissuers`. */
export function abbreviates(short: string, long: string): boolean {
  const tail = short.slice(-Math.ceil(short.length / 2));
  if (short.length < 8 || short[0] !== long[0] || !long.endsWith(tail) || long.endsWith(short)) return false;
  let matched = 0;
  for (const letter of long) if (letter === short[matched]) matched++;
  return matched === short.length;
}
