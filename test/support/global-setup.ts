import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One scratch folder for the whole run. It holds the bundle and every test's files, and goes at the end. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "rolecall-tests-"));
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
