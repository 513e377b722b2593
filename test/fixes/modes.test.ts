// What only some values lack is granted under those, or left to the maintainer.
import { describe, expect, test } from "vitest";
import { binding, chart, manifests, need, OWN, propose, RELEASE_NAMESPACE, role, rule } from "../support/fixes.js";

const WORK = rule("", "pods, services, secrets", "get") + rule("example.com", "widgets", "get");
const NEEDS = [need("pods", "get"), need("services", "get"), need("secrets", "get")];

/** A role and its binding whose kinds a value switches, each on a line of its own. */
const switched = (rbac) =>
  rbac.replace(
    /^( *)kind: Cluster(Role\w*)$/gm,
    "{{- if .Values.namespaced }}\n$1kind: $2\n{{- else }}\n$&\n{{- end }}",
  );
const withMode = (rules, isDefault = false) =>
  chart(
    { "rbac.yaml": switched(role("manager", rules) + binding("manager", { accountNamespace: RELEASE_NAMESPACE })) },
    `namespaced: ${isDefault}\n`,
  );

describe("a role in the wrong scope is told as that", () => {
  const unknownGroup = need("widgets", "get", { groupUnknown: true });

  describe.each([false, true])("in a namespaced mode whose default is %s", (isDefault) => {
    test.each([
      ["a group is unknown", unknownGroup],
      ["a read may be cached", need("example.com/widgets", "get", { orVerbs: ["list", "watch"] })],
      [
        "a verb may never be sent",
        need("example.com/widgets", "get", { unproven: [{ claim: "request", why: "it may exist" }] }),
      ],
    ])("though %s", async (_, doubtful) => {
      const { findings } = await propose(withMode(WORK, isDefault), [...NEEDS, doubtful]);
      expect(findings).toMatchObject([
        { rule: "scope", fix: undefined, noFix: expect.stringContaining("limit the operator to its namespaces") },
      ]);
    });
  });

  test("where there is no such mode", async () => {
    const files = manifests(role("manager", WORK, "system") + binding("manager", { namespace: "system" }));
    const { findings } = await propose(files, [...NEEDS, unknownGroup]);
    expect(findings).toMatchObject([
      { rule: "scope", fix: undefined, noFix: expect.stringContaining("grant cluster-wide what `manager` grants") },
    ]);
  });

  test("but a kind that no rule names is only a note", async () => {
    const { findings } = await propose(withMode(WORK), [need("gadgets", "get", { groupUnknown: true })]);
    expect(findings).toEqual([]);
  });
});

describe("a grant that only a namespaced mode lacks", () => {
  const rules = WORK + rule("", "events", "create");
  const local = NEEDS.map((one) => ({ ...one, scope: OWN }));
  const inDefault = (what) => need(what, "create", { scope: { in: "namespaces", names: ["default"] } });

  test.each([false, true])("is a choice if it is in another namespace (mode by default: %s)", async (isDefault) => {
    const { findings } = await propose(withMode(rules, isDefault), [...local, inDefault("events")]);
    expect(findings).toMatchObject([{ fix: undefined, noFix: expect.stringContaining("out of `default`. Either") }]);
  });

  test("is patched if the other mode lacks it too", async () => {
    const { findings, left } = await propose(withMode(rules), [...local, inDefault("configmaps")]);
    expect([findings[0].fix.verified, left]).toEqual([true, []]);
  });
});

describe("a new role that only some values need", () => {
  const elsewhere = need("configmaps", "get", { scope: { in: "namespaces", names: ["kube-system"] } });
  const local = (name) =>
    role(name, WORK, RELEASE_NAMESPACE) +
    binding(name, { namespace: RELEASE_NAMESPACE, accountNamespace: RELEASE_NAMESPACE });
  const under = (isOn) =>
    propose(
      chart({ "rbac.yaml": local("manager") }, `peek: ${isOn}\n`, { args: '"--peek={{ .Values.peek }}"' }),
      ({ values }) => (values.peek === !isOn ? [elsewhere] : []),
    );

  test("goes behind the value that turns the need on", async () => {
    expect((await under(false)).combined.patch).toContain("+{{- if .Values.peek }}");
  });

  test("is a choice where no such condition is found", async () => {
    expect((await under(true)).findings).toMatchObject([
      { fix: undefined, noFix: expect.stringContaining("or decide to give it to every install") },
    ]);
  });
});
