// Other repositories for a worker, which has no credentials: the server's thread asks GitHub, and saves the files.
import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { createHost, describeRepository, unlessHidden } from "../github/host.js";
import type { Repository } from "../github/repository.js";
import type { Host } from "../repo/others.js";
import { saveTarball } from "./tarball.js";
import { askServer } from "./threads/protocol.js";

export type HostIdentity = Pick<Host, "hostname" | "self">;

/** The server's side. `folder` is the worker's own. */
export function servicesFor(own: Repository, folder: string, seconds: number) {
  return {
    describe: (name: string) => describeRepository(own.octokit, name),
    save({ name, ref }: { name: string; ref: string }) {
      const file = join(folder, `${randomUUID()}.tar.gz`);
      const other = { ...own, name: { owner: posix.dirname(name), repo: posix.basename(name) } };
      return saveTarball(other, ref, file, seconds).then(() => file, unlessHidden);
    },
  };
}

/** The worker's side. Public ones only: an installation's token reaches repositories that this one's writers may not see. */
export function hostThroughServer(place: HostIdentity): Host {
  type Services = ReturnType<typeof servicesFor>;
  return createHost({
    ...place,
    trusted: async () => [],
    describe: (name) => askServer<Services, "describe">("describe", name),
    async tarball(name, ref) {
      const file = await askServer<Services, "save">("save", { name, ref });
      return file === undefined ? undefined : createReadStream(file).once("close", () => rm(file, { force: true }));
    },
  });
}
