import { InputError, messageOf } from "../../model/errors.js";
import { isPacked } from "../../model/install.js";
import { overlay, type Repo } from "../../repo/repo.js";
import { unpackTgz } from "../../tools/archive.js";
import { MAX_UNPACKED_BYTES } from "./chart.js";

/** `repo` with each packed chart among `installs` turned into a folder of the same name, so that findings can cite its lines. */
export function withUnpacked(repo: Repo, installs: readonly string[]): Repo {
  const changes = installs.filter(isPacked).flatMap((path): [string, Buffer | undefined][] => {
    const archive = repo.bytes(path);
    return archive ? [[path, undefined], ...filesIn(archive, path)] : [];
  });
  return changes.length > 0 ? overlay(repo, new Map(changes)) : repo;
}

function filesIn(archive: Buffer, path: string): Map<string, Buffer> {
  try {
    const entries = [...unpackTgz(archive, MAX_UNPACKED_BYTES)];
    const files = new Map(entries.map(([name, bytes]) => [`${path}/${name.replace(/^[^/]*\//, "")}`, bytes]));
    if (!files.has(`${path}/Chart.yaml`)) throw new Error("it has no Chart.yaml in its top folder");
    return files;
  } catch (error) {
    throw new InputError(`${path} is not a packed chart: ${messageOf(error)}.`);
  }
}
