// What an install's own files say about the code that it runs.
import { posix } from "node:path";
import { glanceAt } from "../installs/files.js";
import { parseMetadata } from "../installs/helm/metadata.js";
import { unique } from "../model/collections.js";
import type { Install, RenderedWorkload } from "../model/install.js";
import type { Location } from "../model/location.js";
import type { Repo } from "../repo/repo.js";
import { listOf, textOf } from "../yaml/data.js";
import { versionOf } from "./images.js";

export interface ChartFacts {
  appVersion?: string;
  /** Its `sources` and `home`. */
  addresses: string[];
}

export function factsOf(repo: Repo, { path }: Pick<Install, "path">): ChartFacts {
  const { appVersion, sources, home } = parseMetadata(glanceAt(repo, posix.join(path, "Chart.yaml")));
  return { appVersion: textOf(appVersion) || undefined, addresses: [...listOf(sources), home].map(textOf) };
}

/** A chart's own `version`, which starts its line, chooses no code. */
const VERSION_KEY = /^(?!version:)[^#]*(version|tag|image)["']?\s*:/i;

/** The lines that set an image's tag, on which a bump is reviewed. */
export function linesChoosing(repo: Repo, { install, workload }: RenderedWorkload, tag: string): Location[] {
  const inInstall = ["Chart.yaml", "values.yaml", "kustomization.yaml"].map((name) => posix.join(install.path, name));
  const holdsVersion = (text: string) => text.split(/[^\w.+-]+/).some((word) => versionOf(word) === versionOf(tag));
  return unique([...inInstall, workload.source?.path ?? install.path]).flatMap((path) =>
    glanceAt(repo, path)
      .split("\n")
      .flatMap((text, index) => (VERSION_KEY.test(text) && holdsVersion(text) ? { path, line: index + 1 } : [])),
  );
}
