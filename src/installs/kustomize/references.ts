// Kustomize fetches any reference that looks like a URL, and has no switch to stop it. So every field that can hold
// a reference is rewritten here, and fields that are not known to be harmless are emptied.
import { dig, type Fields, fieldsOf, listOf, textOf, textsOf } from "../../yaml/data.js";

/** Each returns what to write in place of a reference, or nothing to drop it. */
export interface References {
  file(reference: string): string | undefined;
  resource(reference: string): string | undefined;
  /** The built-in plugin configurations in a file, as inline text. */
  plugins(reference: string): string[];
  leaveOut(what: string): void;
}

const HARMLESS = new Set(
  `apiversion kind metadata namespace nameprefix namesuffix commonlabels labels commonannotations images imagetags
  replicas vars generatoroptions sortoptions`.split(/\s+/),
);

const BUILT_IN_PLUGIN =
  /^((ConfigMap|Secret)Generator|(Annotations|Hash|ImageTag|Label|Namespace|Patch|PatchJson6902|PatchStrategicMerge|Prefix|Suffix|PrefixSuffix|Replacement|ReplicaCount)Transformer)$/;

export const isInline = (entry: string) => entry.includes("\n") || entry.startsWith("{");

export function rewriteKustomization(written: Fields, to: References): Fields {
  return mapFields(written, (field, value) => {
    switch (field) {
      case "resources":
      case "bases":
      case "components":
        return textsOf(value).flatMap((entry) => to.resource(entry) ?? []);
      case "crds":
      case "configurations":
        return textsOf(value).flatMap((entry) => to.file(entry) ?? []);
      case "patchesstrategicmerge":
        return rewritePatchList(value, to);
      case "patches":
        // Before kustomize 3 these were paths, which later versions refuse.
        return listOf(value).flatMap((it) => rewriteEntry(typeof it === "string" ? { path: it } : it, to));
      case "patchesjson6902":
      case "replacements":
      case "configmapgenerator":
      case "secretgenerator":
        return listOf(value).flatMap((entry) => rewriteEntry(entry, to));
      case "openapi":
        return rewriteEntry(value, to)[0];
      case "generators":
      case "transformers":
        return textsOf(value).flatMap(to.plugins);
      case "helmcharts":
      case "helmchartinflationgenerator":
        for (const chart of listOf(value)) to.leaveOut(textOf(dig(chart, "name") ?? dig(chart, "chartName")));
        return undefined;
      default:
        // An emptied field is harmless, and kustomize still objects to one that it does not know.
        return HARMLESS.has(field) ? value : null;
    }
  });
}

export function rewritePlugin(plugin: Fields, to: References): Fields | undefined {
  const isBuiltIn = plugin.apiVersion === "builtin" && BUILT_IN_PLUGIN.test(textOf(plugin.kind));
  return isBuiltIn ? rewriteEntry(plugin, to)[0] : undefined;
}

/** Empty when the one file that the entry consists of is dropped. */
function rewriteEntry(entry: unknown, to: References): Fields[] {
  let dropped = false;
  const rewritten = mapFields(fieldsOf(entry), (field, value) => {
    switch (field) {
      case "path":
      case "env": {
        const path = textOf(value) && to.file(textOf(value));
        dropped ||= path === undefined;
        return path;
      }
      case "paths":
        return rewritePatchList(value, to);
      case "envs":
        return textsOf(value).flatMap((path) => to.file(path) ?? []);
      case "files":
        return textsOf(value).flatMap((source) => {
          const [, key = "", reference = ""] = /^([^=]*=)?(.*)$/s.exec(source) ?? [];
          const path = to.file(reference);
          return path ? key + path : [];
        });
      case "replacements":
        return listOf(value).flatMap((replacement) => rewriteEntry(replacement, to));
      default:
        return value;
    }
  });
  return dropped ? [] : [rewritten];
}

/** Kustomize takes an inline patch that does not parse for a reference. None that starts with a line end is a URL. */
function rewritePatchList(list: unknown, to: References): string[] {
  return textsOf(list).flatMap((entry) => (isInline(entry) ? `\n${entry}` : (to.file(entry) ?? [])));
}

/** Go matches field names whatever their case, so `rewrite` is given them folded. */
function mapFields(fields: Fields, rewrite: (field: string, value: unknown) => unknown): Fields {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([key]) => key !== "<<")
      .map(([key, value]) => [key, rewrite(key.normalize("NFKC").toLowerCase(), value)]),
  );
}
