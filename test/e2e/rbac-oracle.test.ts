import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createCatalog } from "../../src/rbac/catalog.js";
import { expandRule } from "../../src/rbac/coverage.js";
import { refusedInBinding, refusedInRole } from "../../src/rbac/escalation.js";
import { allows, findRole, grantsOf, heldIn, rulesOf } from "../../src/rbac/grants.js";
import { hasApiServer, startApiServer, userOf } from "../support/api-server.js";
import { manifestOf, NAMESPACES, policy, SHARED } from "../support/policies.js";

const SEED = 7331;
const CLUSTER_ROLES = "/apis/rbac.authorization.k8s.io/v1/clusterroles";

const generated = Array.from({ length: 40 }, (_, index) => {
  const [own] = fc.sample(policy(`account-${index}`), { seed: SEED + index, numRuns: 1, unbiased: true });
  return own;
});
const cases = generated.map((own) => {
  const policy = {
    roles: [...own.roles, ...SHARED.map(({ role }) => role)],
    bindings: [...own.bindings, ...SHARED.map(({ binding }) => binding)],
  };
  return { ...own, policy, grants: grantsOf(policy, own.account) };
});

const flatten = (rules) =>
  new Set(
    rules
      .flatMap((rule) => expandRule({ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: [], ...rule }))
      .map((request) => JSON.stringify(request)),
  );

/** Asserts that both sides always agree, on at least `count` answers, of which each outcome has a good share. */
function expectAgreement(answers, count) {
  expect(answers.filter(({ ours, theirs }) => ours !== theirs).slice(0, 3)).toEqual([]);
  expect(answers.length).toBeGreaterThanOrEqual(count);
  const allowed = answers.filter(({ theirs }) => theirs).length / answers.length;
  expect(allowed).toBeGreaterThan(0.25);
  expect(allowed).toBeLessThan(0.75);
}

describe.skipIf(!(await hasApiServer()))("rbac/ against a real API server", () => {
  let server;
  const rulesOnServer = async (name) => (await server.request("GET", `${CLUSTER_ROLES}/${name}`)).body.rules ?? [];

  beforeAll(async () => {
    server = await startApiServer({ aggregation: true });
    const create = async (object) => expect(await server.create(object)).toMatchObject({ status: 201 });
    for (const name of NAMESPACES) await create({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
    const objects = [...SHARED.flatMap(Object.values), ...generated.flatMap((own) => [...own.roles, ...own.bindings])];
    for (const object of objects) await create(manifestOf(object));
    const aggregated = [
      ...cases.flatMap(({ policy }) =>
        policy.roles.filter((role) => role.aggregates).map((role) => [role.name, rulesOf(policy, role)]),
      ),
      ...["view", "edit", "admin"].map((name) => [name, createCatalog().builtInRole(name).rules]),
    ];
    // The controller works in the background, so agreement on aggregation is awaited rather than sampled once.
    for (const [name, rules] of aggregated) {
      await vi.waitFor(async () => expect(flatten(await rulesOnServer(name)), name).toEqual(flatten(rules)), 60_000);
    }
    await server.settle();
  });
  afterAll(() => server?.stop());

  test("access questions get the same answers", async () => {
    const answers = [];
    for (const { account, grants, questions } of cases) {
      const asked = questions.map(async ({ request, namespace }) => {
        const [resource, subresource] = request.resource?.split("/") ?? [];
        const attributes =
          "url" in request
            ? { nonResourceAttributes: { verb: request.verb, path: request.url } }
            : { resourceAttributes: { ...request, namespace, resource, subresource } };
        const theirs = await server.review(account, attributes);
        return { account, request, namespace, theirs, ours: allows(grants, request, namespace) };
      });
      answers.push(...(await Promise.all(asked)));
    }
    expectAgreement(answers, 5000);
  });

  test("the same roles and bindings are refused", async () => {
    const answers = [];
    for (const { account, grants, policy, creations } of cases) {
      for (const creation of creations) {
        const held = heldIn(grants, creation.namespace);
        const role = creation.roleRef && findRole(policy, creation.roleRef, creation.namespace);
        if (creation.roleRef && !role) continue;
        const refused = role
          ? refusedInBinding(held, { ...role, rules: rulesOf(policy, role) })
          : refusedInRole(held, creation.kind, creation.rules);
        const { status, body } = await server.create(manifestOf({ ...creation, name: "new" }), {
          as: userOf(account),
          dryRun: true,
        });
        if (status !== 201) expect(body.message).toContain("not currently held");
        answers.push({ account, creation, refused, ours: refused.length === 0, theirs: status === 201 });
      }
    }
    expectAgreement(answers, 500);
    expectAgreement(
      answers.filter(({ creation }) => creation.rules),
      200,
    );
    expectAgreement(
      answers.filter(({ creation }) => creation.roleRef),
      200,
    );
  });
});
