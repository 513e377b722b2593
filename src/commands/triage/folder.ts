import { InputError } from "../../model/errors.js";
import { openWithNamed } from "../../pipeline/open-folder.js";
import type { CheckoutOptions } from "../../repo/checkout-options.js";
import { releasesInCheckout } from "./releases/local.js";

/** What `triage` compares a log with, from folders on disk. */
export function openForTriage({ repo: dir, ...checkouts }: CheckoutOptions & { repo?: string }) {
  if (dir === undefined) {
    if ((checkouts.code ?? checkouts.codeRef ?? checkouts.charts) === undefined) return {};
    throw new InputError("--code, --code-ref and --charts need --repo, the repository that the log is about.");
  }
  const { tree: repo, others } = openWithNamed(dir, [], undefined, checkouts);
  return { repo, others, releases: releasesInCheckout(dir, others) };
}
