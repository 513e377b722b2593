import { notFound, page, Refusal, Reply } from "./http.js";

const MAX_BODY = 65_536;

export function checkBody(body) {
  if (!body) throw new Refusal(422, "Validation Failed", [{ field: "body", code: "missing_field" }]);
  if (body.length > MAX_BODY)
    throw new Refusal(422, "Validation Failed", ["Body is too long (maximum is 65536 characters)"]);
}

/** Comments in the conversation of an issue or pull request. */
export function commentRoutes(github) {
  const find = (id) => github.comments.find((comment) => comment.id === Number(id)) ?? notFound();
  return {
    "GET /repos/:owner/:repo/issues/:number/comments": (request) =>
      page(
        request,
        github.comments.filter(({ issue }) => issue === Number(request.params.number)),
      ),
    "POST /repos/:owner/:repo/issues/:number/comments": ({ params, body, user }) => {
      checkBody(body.body);
      if (github.issues?.some(({ number, locked }) => locked && number === Number(params.number)))
        throw new Refusal(403, "Unable to create comment because issue is locked.");
      return new Reply(201, github.addComment(Number(params.number), body.body, user));
    },
    "PATCH /repos/:owner/:repo/issues/comments/:id": ({ params, body }) => {
      checkBody(body.body);
      return Object.assign(find(params.id), { body: body.body, updated_at: github.now() });
    },
    "DELETE /repos/:owner/:repo/issues/comments/:id": ({ params }) => {
      github.comments.splice(github.comments.indexOf(find(params.id)), 1);
      return new Reply(204);
    },
  };
}
