// Random RBAC over a small vocabulary, so that rules and requests often meet, odd strings included.
import fc from "fast-check";

export const NAMESPACES = ["north", "south"];
const RBAC = "rbac.authorization.k8s.io";

const weighted = (common, odd) =>
  fc.oneof({ arbitrary: fc.constantFrom(...common), weight: 5 }, { arbitrary: fc.constantFrom(...odd), weight: 1 });
const some = (item, maxLength) => fc.uniqueArray(item, { minLength: 1, maxLength, size: "max" });
const seldom = (rare, usual) => fc.oneof({ arbitrary: usual, weight: 4 }, { arbitrary: rare, weight: 1 });

const group = weighted(["", "apps", "*"], ["core", "apps/v1", "*.k8s.io"]);
const resource = weighted(
  ["pods", "deployments", "pods/log", "deployments/scale", "*"],
  ["*/scale", "pods/*", "*/*", "Pods"],
);
const verb = weighted(["get", "list", "create", "*"], ["GET", "apply"]);
const name = weighted(["a", "b"], ["", "*"]);
const url = fc.constantFrom("/metrics", "/debug", "/debug/", "/debug/pprof", "/debug/*", "/de*/pprof", "/healthz", "*");
const none = fc.constant([]);

const ruleOf = (fields) =>
  fc.record(
    { apiGroups: none, resources: none, resourceNames: none, nonResourceURLs: none, ...fields },
    { noNullPrototype: true },
  );
const resourceRule = (width) =>
  ruleOf({
    apiGroups: some(group, width),
    resources: some(resource, width),
    verbs: some(verb, width),
    resourceNames: seldom(some(name, 2), none),
  });
const urlRule = ruleOf({ nonResourceURLs: some(url, 2), verbs: some(verb, 2) });
const powerRule = ruleOf({
  apiGroups: fc.constant([RBAC]),
  resources: some(fc.constantFrom("roles", "clusterroles", "rolebindings"), 2),
  verbs: some(fc.constantFrom("escalate", "bind", "*"), 1),
  resourceNames: fc.oneof(none, some(fc.constantFrom("new", "view", "edit"), 2)),
});

const rulesFor = (kind, rule, maxLength) =>
  fc.array(kind === "Role" ? rule : seldom(urlRule, rule), { minLength: 1, maxLength, size: "max" });
const namespace = fc.constantFrom(...NAMESPACES);

/** The policy of one account. Its objects and labels are named after `id`, so that many can share a server. */
export function policy(id) {
  const account = { namespace: "north", name: id };
  const subject = weighted(
    [
      { kind: "ServiceAccount", ...account },
      { kind: "ServiceAccount", name: id },
      { kind: "User", name: `system:serviceaccount:north:${id}` },
    ],
    [
      { kind: "ServiceAccount", name: id, namespace: "south" },
      { kind: "User", name: id },
      { kind: "User", name: "*" },
      { kind: "Group", name: `system:serviceaccount:north:${id}` },
    ],
  );
  const held = seldom(powerRule, fc.oneof(resourceRule(4), resourceRule(3)));
  const labels = fc.constantFrom({}, { [id]: "x" }, { [id]: "y" });
  const selector = fc.constantFrom(
    { matchLabels: { [id]: "x" } },
    { matchExpressions: [{ key: id, operator: "In", values: ["y", "z"] }] },
    {
      matchExpressions: [
        { key: id, operator: "Exists" },
        { key: id, operator: "NotIn", values: ["x"] },
      ],
    },
    { matchLabels: { [id]: "x" }, matchExpressions: [{ key: "other", operator: "DoesNotExist" }] },
  );
  const role = (kind, suffix, fields) =>
    fc.record({
      kind: fc.constant(kind),
      name: fc.constant(`${id}-${suffix}`),
      labels,
      rules: rulesFor(kind, held, 5),
      ...fields,
    });
  const chained = { labels: fc.constant({ [`${id}-chain`]: "x" }), aggregates: some(selector, 2) };
  const chain = {
    labels: fc.constant({}),
    rules: none,
    aggregates: fc.constant([{ matchLabels: { [`${id}-chain`]: "x" } }]),
  };
  const clusterRoleName = weighted(
    ["a", "b", "gathers", "chain"].map((suffix) => `${id}-${suffix}`),
    ["view", "edit", "system:auth-delegator", "absent"],
  );
  const clusterRef = clusterRoleName.map((name) => ({ kind: "ClusterRole", name }));
  const roleRef = fc.oneof(
    clusterRef,
    fc.constantFrom("a", "b").map((suffix) => ({ kind: "Role", name: `${id}-${suffix}` })),
  );
  const binding = fc.oneof(
    fc.record({ kind: fc.constant("RoleBinding"), namespace, roleRef, subjects: some(subject, 2) }),
    fc.record({
      kind: fc.constant("ClusterRoleBinding"),
      roleRef: clusterRef,
      subjects: some(
        subject.filter(({ kind, namespace }) => kind !== "ServiceAccount" || namespace),
        2,
      ),
    }),
  );
  return fc.record({
    account: fc.constant(account),
    roles: fc.tuple(
      role("ClusterRole", "a"),
      role("ClusterRole", "b"),
      role("ClusterRole", "gathers", chained),
      role("ClusterRole", "chain", chain),
      role("Role", "a", { namespace }),
      role("Role", "b", { namespace }),
    ),
    bindings: fc
      .array(binding, { minLength: 3, maxLength: 7, size: "max" })
      .map((bindings) => bindings.map((binding, index) => ({ ...binding, name: `${id}-${index}` }))),
    creations: fc.array(creation(id), { minLength: 16, maxLength: 16 }),
    questions: fc.array(question, { minLength: 130, maxLength: 130 }),
  });
}

const question = seldom(
  fc.record({ request: fc.record({ verb, url: url.filter((path) => path !== "*") }) }),
  fc.record({
    namespace: fc.constantFrom(undefined, ...NAMESPACES),
    request: fc.record({
      verb,
      group,
      resource: resource.filter((text) => !text.startsWith("*/")),
      name: fc.constantFrom(undefined, "a", "b", "*"),
    }),
  }),
);

function creation(id) {
  const clusterRef = fc
    .constantFrom(`${id}-a`, `${id}-b`, `${id}-gathers`, "view", "system:basic-user")
    .map((name) => ({ kind: "ClusterRole", name }));
  const roleRef = fc.oneof(clusterRef, fc.constant({ kind: "Role", name: `${id}-a` }));
  const narrow = (kind) => rulesFor(kind, seldom(resourceRule(2), resourceRule(1)), kind === "Role" ? 2 : 1);
  return fc.oneof(
    fc.record({ kind: fc.constant("Role"), namespace, rules: narrow("Role") }),
    fc.record({ kind: fc.constant("ClusterRole"), rules: narrow("ClusterRole") }),
    fc.record({ kind: fc.constant("RoleBinding"), namespace, roleRef }),
    fc.record({ kind: fc.constant("ClusterRoleBinding"), roleRef: clusterRef }),
  );
}

/** What all accounts get through their groups: the ordinary verb that a creation needs, and a few marks. */
export const SHARED = [
  [
    "system:serviceaccounts",
    {
      apiGroups: [RBAC],
      resources: ["roles", "clusterroles", "rolebindings", "clusterrolebindings"],
      verbs: ["create"],
    },
  ],
  ["system:serviceaccounts:north", { apiGroups: ["core"], resources: ["pods"], verbs: ["get"] }],
  ["system:serviceaccounts:south", { apiGroups: ["core"], resources: ["pods"], verbs: ["list"] }],
  ["system:authenticated", { apiGroups: ["core"], resources: ["pods"], verbs: ["create"] }],
].map(([group, rule]) => ({
  role: {
    kind: "ClusterRole",
    name: `for-${group}`,
    labels: {},
    rules: [{ resourceNames: [], nonResourceURLs: [], ...rule }],
  },
  binding: {
    kind: "ClusterRoleBinding",
    name: `for-${group}`,
    roleRef: { kind: "ClusterRole", name: `for-${group}` },
    subjects: [{ kind: "Group", name: group }],
  },
}));

export const manifestOf = ({ kind, name, namespace, labels, aggregates, rules, roleRef, subjects }) => ({
  apiVersion: `${RBAC}/v1`,
  kind,
  metadata: { name, namespace, labels },
  aggregationRule: aggregates && { clusterRoleSelectors: aggregates },
  rules,
  roleRef,
  subjects,
});
