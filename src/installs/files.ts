import { LRUCache } from "lru-cache";
import { InputError } from "../model/errors.js";
import { code } from "../model/prose.js";
import { bytesOrNothing, type Repo } from "../repo/repo.js";
import { YamlError } from "../yaml/parse.js";
import { decode } from "../yaml/text.js";
import { RenderFailure, unreadable } from "./failure.js";
import { withoutSchemas } from "./objects/crd-schema.js";
import { kindsIn, type Manifest, readManifests } from "./objects/manifest.js";

/** For a file that an install is made of. */
export function requireBytes(repo: Repo, path: string): Buffer {
  try {
    return repo.bytes(path) ?? Buffer.alloc(0);
  } catch (error) {
    throw error instanceof InputError ? new RenderFailure(code(error.message), "limit") : error;
  }
}

/** For a search through many files, where one that cannot be read counts as empty. */
export function glanceAt(repo: Repo, path: string): string {
  return decode(bytesOrNothing(repo, path) ?? Buffer.alloc(0));
}

interface Skim {
  kinds: ReadonlySet<string>;
  /** With blank lines in place of CRD schemas. Kept only for a file that declares kinds. */
  text?: string;
}

const byContent = new LRUCache<string, Skim>({
  maxSize: 30_000_000,
  sizeCalculation: ({ text = "" }) => 200 + text.length,
});
const byPath = new WeakMap<Repo, Map<string, Skim>>();

/** Discovery looks at most YAML files, at some more than once, and again at a base and after each edit. */
function skim(repo: Repo, path: string): Skim {
  const blobId = repo.blobId(path);
  const ofRepo = byPath.get(repo) ?? new Map<string, Skim>();
  byPath.set(repo, ofRepo);
  const known = blobId ? byContent.get(blobId) : ofRepo.get(path);
  if (known) return known;
  const text = withoutSchemas(glanceAt(repo, path), { keepLines: true });
  const kinds = kindsIn(text);
  const skimmed = { kinds, text: kinds.size > 0 ? text : undefined };
  if (blobId) byContent.set(blobId, skimmed);
  else ofRepo.set(path, skimmed);
  return skimmed;
}

export function kindsInFiles(repo: Repo, ...paths: string[]): ReadonlySet<string> {
  return new Set(paths.flatMap((path) => [...skim(repo, path).kinds]));
}

/** A manifest's text, with blank lines in place of CRD schemas. */
export function slimTextOf(repo: Repo, path: string): string {
  return skim(repo, path).text ?? decode(requireBytes(repo, path));
}

export function readManifestFile(repo: Repo, path: string, kinds?: readonly string[]): Manifest[] {
  try {
    return readManifests(slimTextOf(repo, path), { kinds, place: (span) => ({ path: repo.realPath(path), ...span }) });
  } catch (error) {
    throw error instanceof YamlError ? unreadable(path, error) : error;
  }
}
