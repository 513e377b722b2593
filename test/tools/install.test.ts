import { createHash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { locateTool } from "../../src/tools/locate.js";
import { PINNED } from "../../src/tools/pinned.js";
import { installRelease } from "../../src/tools/release.js";
import { folderOf } from "../support/folder.js";
import { serveFiles, tgzOf } from "../support/installs.js";

const sha256Of = (content) => createHash("sha256").update(content).digest("hex");

let cache;
beforeEach(() => {
  cache = folderOf().dir;
  vi.stubEnv("ROLECALL_CACHE_DIR", cache);
  vi.stubEnv("ROLECALL_NO_DOWNLOAD", "");
  vi.stubEnv("no_proxy", "*");
  // No test may reach the real releases.
  for (const [tool, pinned] of Object.entries(PINNED)) {
    vi.spyOn(PINNED, tool, "get").mockReturnValue({ ...pinned, archiveUrl: "data:,", checksumsUrl: "data:," });
  }
});

describe("an official release", () => {
  async function publish(name, archive, checksum = sha256Of(archive)) {
    const server = await serveFiles({ [`/${name}`]: archive, "/sums": `0123  other.zip\n${checksum}  ${name}\n` });
    return { ...server, release: { archiveUrl: `${server.url}/${name}`, checksumsUrl: `${server.url}/sums` } };
  }
  const archive = tgzOf({ "linux-amd64/LICENSE": "text", "linux-amd64/helm": "program" });

  test.each([
    ["helm.tar.gz", archive],
    ["helm.zip", zipSync({ "windows-amd64/helm": Buffer.from("program") })],
  ])("is installed once from %s, saying so", async (name, content) => {
    const { release, requests } = await publish(name, content);
    const onProgress = vi.fn();
    const program = await installRelease("helm", release, onProgress);
    expect(await installRelease("helm", release, onProgress)).toBe(program);
    expect(readFileSync(program, "utf8")).toBe("program");
    expect(requests).toHaveLength(2);
    expect(onProgress.mock.calls).toEqual([[`Installing helm from ${release.archiveUrl}`]]);
  });

  test("is refused when it does not match its checksum, and nothing is kept", async () => {
    const { release } = await publish("helm.tar.gz", archive, "0".repeat(64));
    await expect(installRelease("helm", release)).rejects.toThrow("does not match its checksum");
    expect(readdirSync(cache)).toEqual([]);
  });

  test("goes by a pinned checksum, whatever is published beside it", async () => {
    const { release, requests } = await publish("helm.tar.gz", archive);
    await expect(installRelease("helm", { ...release, sha256: "0".repeat(64) })).rejects.toThrow("does not match");
    await installRelease("helm", { ...release, sha256: sha256Of(archive) });
    expect(requests).toEqual(["/helm.tar.gz", "/helm.tar.gz"]);
  });

  test("names the download that failed", async () => {
    const { release, url } = await publish("helm.tar.gz", archive);
    await expect(installRelease("helm", { ...release, checksumsUrl: `${url}/gone` })).rejects.toThrow(
      `Could not download ${url}/gone: HTTP 404`,
    );
  });
});

describe("locating a tool", () => {
  function onPath(scripts) {
    const { dir } = folderOf(
      Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}`])),
    );
    for (const name of Object.keys(scripts)) chmodSync(join(dir, name), 0o755);
    vi.stubEnv("PATH", dir);
    return dir;
  }
  const condaClient = '/bin/mkdir -p "$5/bin"; echo "$@" > "$5/bin/helm"';

  test("prefers the one on PATH", async () => {
    const folder = onPath({ helm: "true", micromamba: condaClient });
    expect(await locateTool("helm")).toBe(join(folder, "helm"));
  });

  test.each([
    [{}, "helm is not on PATH."],
    [{ helm: "exec version-manager helm" }, "The helm on PATH is a wrapper"],
  ])("installs a pinned one from conda-forge when PATH has %j", async (scripts, reason) => {
    onPath({ ...scripts, micromamba: condaClient });
    const onProgress = vi.fn();
    const [program] = await Promise.all([locateTool("helm", onProgress), locateTool("helm", onProgress)]);
    expect(readFileSync(program, "utf8")).toMatch(
      /--override-channels --channel conda-forge kubernetes-helm=3\.\d+\.\d+$/m,
    );
    expect(onProgress.mock.calls).toEqual([[expect.stringContaining(reason)]]);
  });

  async function releaseKustomize(files) {
    const archive = tgzOf({ kustomize: "program" });
    const { url } = await serveFiles(files ?? { "/kustomize.tar.gz": archive });
    Object.assign(PINNED.kustomize, { archiveUrl: `${url}/kustomize.tar.gz`, sha256: sha256Of(archive) });
  }

  test("turns to the release when conda fails, and does not ask conda again", async () => {
    const folder = onPath({ conda: 'echo asked >> "$0.log"; exit 1' });
    await releaseKustomize();
    const program = await locateTool("kustomize");
    expect(await locateTool("kustomize")).toBe(program);
    expect([readFileSync(program, "utf8"), readFileSync(join(folder, "conda.log"), "utf8")]).toEqual([
      "program",
      "asked\n",
    ]);
  });

  test("passes on both complaints when the release fails too", async () => {
    onPath({ conda: "echo nothing provides it >&2; exit 1" });
    await releaseKustomize({});
    await expect(locateTool("kustomize")).rejects.toThrow(/nothing provides it.*HTTP 404/s);
  });

  test("says what to install when downloads are forbidden", async () => {
    onPath({ micromamba: condaClient });
    vi.stubEnv("ROLECALL_NO_DOWNLOAD", "1");
    await expect(locateTool("kustomize")).rejects.toThrow(
      /ROLECALL_NO_DOWNLOAD forbids.*Install kustomize and put it on PATH/,
    );
  });
});
