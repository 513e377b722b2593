// Holds REST requests to GitHub's own description of them, so that the stand-in cannot accept what GitHub would not.
import { Ajv } from "ajv";
import { memoize } from "../../../src/model/memoize.js";
import description from "./openapi.generated.json" with { type: "json" };

const API_VERSIONS = ["2022-11-28"];

const bodies = new Ajv({ strict: false, validateFormats: false });
/** A URL holds only text. */
const parameters = new Ajv({ strict: false, validateFormats: false, coerceTypes: "array" });

/** What is wrong with a request. Paths outside the API, such as those of downloads, are not judged. */
export function restFaults(method: string, path: string, { url, headers, body }): string[] {
  if (!description.roots.includes(path.split("/")[1])) return [];
  const operation = ROUTES.filter((route) => route.startsWith(`${method} `))
    .map((route) => operationAt(route))
    .find(({ pattern }) => pattern.test(path));
  if (!operation) return ["no such operation is listed in scripts/generate-github-api.mjs"];

  const inPath = Object.entries(operation.pattern.exec(path).groups ?? {});
  const given = [...inPath.map(([name, value]) => [name, decodeURIComponent(value)]), ...url.searchParams];
  const version = headers["x-github-api-version"];
  return [
    ...(operation.deprecated ? ["the operation is deprecated"] : []),
    ...(version && !API_VERSIONS.includes(version) ? [`${version} is not a known version of the API`] : []),
    ...faultsOf(parameters, operation.parameters, Object.fromEntries(given), "parameters"),
    ...(body !== undefined || operation.needsBody ? faultsOf(bodies, operation.body, body, "body") : []),
  ];
}

function faultsOf(ajv, schema, value, name) {
  if (ajv.validate(schema, value)) return [];
  return ajv.errors.map((error) => `${name}${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`);
}

/** Those with the fewest parameters first, so that `/pulls/comments` wins over `/pulls/{pull_number}`. */
const ROUTES = Object.keys(description.operations).sort(
  (a, b) => a.split("{").length - b.split("{").length || b.length - a.length,
);

const operationAt = memoize((route: string) => {
  const [, template] = route.split(" ");
  const operation = strict(description.operations[route]);
  const declared = operation.parameters ?? [];
  const takesSlashes = (name) => declared.some((it) => it.name === name && it["x-multi-segment"]);
  const source = template.replace(
    /\{([\w-]+)\}/g,
    (_, name) => `(?<${name.replaceAll("-", "_")}>${takesSlashes(name) ? ".+" : "[^/]+"})`,
  );
  const request = operation.requestBody;
  return {
    pattern: new RegExp(`^${source}$`),
    deprecated: operation.deprecated,
    needsBody: request?.required,
    body: request?.content["application/json"]?.schema ?? { type: "object", maxProperties: 0 },
    parameters: {
      type: "object",
      properties: Object.fromEntries(declared.map(({ name, schema }) => [name, schema])),
      required: declared.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    },
  };
});

/** GitHub ignores a misspelt field; here it is a fault. */
function strict(node) {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map(strict);
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, strict(value)]));
  // OpenAPI allows this and JSON Schema does not.
  if (!copy.type) delete copy.nullable;
  return copy.type === "object" && copy.properties ? { additionalProperties: false, ...copy } : copy;
}
