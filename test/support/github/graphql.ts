// GraphQL is run on GitHub's own schema, so an answer holds what was asked for and nothing else.
import { readFileSync } from "node:fs";
import { buildClientSchema, execute, NoDeprecatedCustomRule, parse, specifiedRules, validate } from "graphql";
import { notFound } from "./http.js";

const MAX_PAGE = 100;

let built;
/** Built on first use. The package's entry point would build a second one. */
function githubSchema() {
  const file = new URL("schema.json", import.meta.resolve("@octokit/graphql-schema"));
  built ??= buildClientSchema(JSON.parse(readFileSync(file, "utf8")), { assumeValid: true });
  return built;
}

/** What is wrong with a query. A deprecated field counts. */
export function graphqlFaults({ query }): string[] {
  const errors = validate(githubSchema(), parse(query), [...specifiedRules, NoDeprecatedCustomRule]);
  return errors.map(({ message }) => message);
}

export function graphqlRoutes(github) {
  const pullRequest = ({ number }) => {
    const { stored } = github.pulls.find((pull) => pull.number === number) ?? notFound();
    const threads = stored
      .filter((comment) => !comment.in_reply_to_id)
      .map(({ id, resolved = false }) => ({
        isResolved: resolved,
        comments: connection([{ fullDatabaseId: `${id}` }]),
      }));
    return { reviewThreads: connection(threads) };
  };
  return {
    "POST /graphql": ({ body, user }) =>
      execute({
        schema: githubSchema(),
        document: parse(body.query),
        variableValues: body.variables,
        rootValue: { viewer: user, repository: { pullRequest } },
      }),
  };
}

const connection =
  (items) =>
  ({ first, after }) => {
    if (!(first <= MAX_PAGE)) throw new Error(`A connection needs a \`first\` of at most ${MAX_PAGE}`);
    const end = Number(after ?? 0) + first;
    return { nodes: items.slice(end - first, end), pageInfo: { hasNextPage: end < items.length, endCursor: `${end}` } };
  };
