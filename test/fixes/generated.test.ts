import { describe, expect, test } from "vitest";
import {
  binding,
  chart,
  deployment,
  manifests,
  need,
  OWN,
  propose,
  RELEASE_NAMESPACE,
  role,
  rule,
} from "../support/fixes.js";

const ROLE = "config/rbac/role.yaml";
const GO = "internal/controller/widget.go";
const MAKEFILE =
  'PATHS := ./internal/...\n\nmanifests: tools\n\t$(GEN) rbac:roleName=manager \\\n\t  paths="$(PATHS)"\n';
const marker = (text) => `//+kubebuilder:rbac:${text}\n`;
const go = (...markers) => `package controller\n\n${markers.map(marker).join("")}\nfunc Reconcile() {}\n`;
const PODS = "groups=core,resources=pods,verbs=get";

const project = (files, rules = rule("", "pods", "get")) => ({
  "README.md": "    kubectl apply -k config\n    kubectl apply -f deploy\n",
  Makefile: MAKEFILE,
  "config/kustomization.yaml": "resources:\n- operator.yaml\n- rbac/role.yaml\n",
  "config/operator.yaml": deployment() + binding("manager"),
  [ROLE]: role("manager", rules),
  ...files,
});

describe("a role that controller-gen writes", () => {
  test("gets the verb in its marker too, and the command is named", async () => {
    const { changed, combined } = await propose(project({ [GO]: go(PODS) }), [need("pods", "list")]);
    expect(changed).toEqual({ [ROLE]: role("manager", rule("", "pods", "get, list")), [GO]: go(`${PODS};list`) });
    expect(combined.regenerate).toBe("make manifests");
  });

  test("gets it from the last run of controller-gen in its recipe", async () => {
    const run = (paths) => `\t$(GEN) rbac:roleName=manager paths=${paths}\n`;
    const files = { Makefile: `manifests:\n${run("./api/...")}${run("./internal/...")}`, [GO]: go(PODS) };
    expect((await propose(project(files), [need("pods", "list")])).changed[GO]).toBe(go(`${PODS};list`));
  });

  test("gets it from the run for its own role, where one file holds several", async () => {
    const run = (name, paths, to) => `\t$(GEN) rbac:roleName=${name} paths=${paths} output:rbac:stdout ${to} ${ROLE}\n`;
    const runs = [
      run("agent", "./agent/...", ">"),
      run("manager", "./internal/...", ">>"),
      run("hook", "./hook/...", ">>"),
    ];
    const files = {
      Makefile: `manifests:\n${runs.join("")}`,
      [GO]: go(PODS),
      "agent/a.go": go(PODS),
      "hook/a.go": go(PODS),
    };
    expect(Object.keys((await propose(project(files), [need("pods", "list")])).changed).sort()).toEqual([ROLE, GO]);
  });

  test("gets a new marker near the code, in the manner of the others", async () => {
    const { changed } = await propose(project({ "internal/a/a.go": go(PODS), [GO]: go(PODS) }), [
      need("secrets", "get"),
    ]);
    expect(Object.keys(changed).sort()).toEqual([ROLE, GO]);
    expect(changed[GO]).toBe(go(PODS, "groups=core,resources=secrets,verbs=get"));
  });

  test("gets no marker where controller-gen would not see it", async () => {
    const unseen = {
      [GO]: `package controller\n\n${marker(PODS)}// Reconciler reconciles.\ntype Reconciler struct{}\n`,
      "internal/controller/widget_test.go": go(PODS),
      "cmd/main.go": go(PODS),
    };
    const { changed } = await propose(project({ ...unseen, "internal/z/z.go": go(PODS) }), [need("pods", "list")]);
    expect(Object.keys(changed).sort()).toEqual([ROLE, "internal/z/z.go"]);
  });

  test("is only brought up to date when the markers already grant it", async () => {
    const { changed, combined } = await propose(project({ [GO]: go(`${PODS};list`) }), [need("pods", "list")]);
    expect(Object.keys(changed)).toEqual([ROLE]);
    expect(combined.regenerate).toBe("make manifests");
  });

  describe("and that is further behind its markers than a patch would bring it", () => {
    const SECRETS = "groups=core,resources=secrets,verbs=get";
    const noFix = `\`${ROLE}\` is out of date: its markers already grant this. Run \`make manifests\``;

    test.each([
      ["more verbs", `${SECRETS};list`, "", {}],
      ["a rule that is gone", SECRETS, rule("", "services", "get"), {}],
      ["a wider scope", SECRETS, "", { scope: OWN }],
    ])("by %s gets only the command", async (_, marked, more, reach) => {
      const files = project({ [GO]: go(PODS, marked) }, rule("", "pods", "get") + more);
      const { findings } = await propose(files, [need("secrets", "get", reach)]);
      expect(findings).toMatchObject([{ fix: undefined, noFix: `${noFix}.` }]);
    });

    test("does not cost a chart that lacks the same its patch", async () => {
      const rbac =
        role("manager", rule("", "pods", "get")) + binding("manager", { accountNamespace: RELEASE_NAMESPACE });
      const files = project({ [GO]: go(PODS, `${SECRETS};list`), ...chart({ "rbac.yaml": rbac }) });
      const { findings } = await propose(files, [need("secrets", "get")]);
      const edits = [{ path: "chart/templates/rbac.yaml" }, { path: "config/rbac/role.yaml", isGenerated: true }];
      expect(findings).toMatchObject([{ fix: { verified: true, edits, regenerate: "make manifests" } }]);
    });
  });

  test("has a typo corrected in every marker", async () => {
    const markers = (word) =>
      go(`groups="",resources=pods;${word},verbs=get`, `groups="",resources={${word}},verbs=list`);
    const { changed } = await propose(project({ [GO]: markers("secret") }, rule("", "secret", "get, list")), [
      need("secrets", "get"),
    ]);
    expect(changed[GO]).toBe(markers("secrets"));
  });

  test.each([
    [
      "a Taskfile",
      {
        "internal/Taskfile.yml":
          "tasks:\n  rbac:\n    cmds:\n      - gen rbac:roleName=manager output:rbac:dir={{ .ROOT }}/config/rbac\n",
      },
      "task -d internal rbac",
    ],
    ["an included Makefile", { Makefile: "include make/gen.mk\n", "make/gen.mk": MAKEFILE }, "make manifests"],
    [
      "a recipe that copies the role",
      { Makefile: `roles:\n\tgen rbac:roleName=manager output:rbac:dir=out\n\tcp out/role.yaml ${ROLE}\n` },
      "make roles",
    ],
    [
      "its header",
      { [ROLE]: `# Generated by controller-gen; run \`make rbac\`.\n${role("manager", rule("", "pods", "get"))}` },
      "make rbac",
    ],
  ])("is known by %s", async (_, files, command) => {
    const { changed, combined } = await propose(project({ Makefile: "", [GO]: go(PODS), ...files }), [
      need("pods", "list"),
    ]);
    expect(changed[GO]).toBe(go(`${PODS};list`));
    expect(combined.regenerate).toBe(command);
  });
});

describe("a role that no recipe writes", () => {
  const byHand = (markers, rules?, more = {}) => project({ Makefile: "", [GO]: go(...markers), ...more }, rules);

  test("gets the marker too if it mirrors the markers, and no command", async () => {
    const { changed, combined } = await propose(byHand([PODS]), [need("pods", "list")]);
    expect([changed[GO], combined.regenerate]).toEqual([go(`${PODS};list`), undefined]);
  });

  test("shares one new marker with its copy in a chart", async () => {
    const rbac = role("manager", rule("", "pods", "get")) + binding("manager", { accountNamespace: RELEASE_NAMESPACE });
    const { changed } = await propose(byHand([PODS], undefined, chart({ "rbac.yaml": rbac })), [
      need("secrets", "get"),
    ]);
    expect(Object.keys(changed).sort()).toEqual(["chart/templates/rbac.yaml", ROLE, GO]);
    expect(changed[GO]).toBe(go(PODS, "groups=core,resources=secrets,verbs=get"));
  });

  test("has a typo corrected in the marker that it mirrors", async () => {
    const files = byHand(["groups=core,resources=pod,verbs=get"], rule("", "pod", "get"));
    expect((await propose(files, [need("pods", "get")])).changed[GO]).toBe(go(PODS));
  });

  test.each([
    ["more", [PODS], rule("", "pods, services", "get")],
    ["less", [PODS, "groups=core,resources=services,verbs=get"], rule("", "pods", "get")],
  ])("leaves the markers alone if it grants much %s than they do", async (_, markers, rules) => {
    const { changed } = await propose(byHand(markers, rules), [need("pods", "list")]);
    expect(Object.keys(changed)).toEqual([ROLE]);
  });
});

test("a role that Jsonnet writes gets a pointer and no patch", async () => {
  const files = {
    Makefile: "generate:\n\tjsonnet -m config/rbac lib/operator.libsonnet\n",
    "lib/operator.libsonnet":
      "{\n  rules: [{\n    apiGroups: [''],\n    resources: ['pods', 'secrets', 'services'],\n  }],\n}\n",
  };
  const { findings, combined } = await propose(project(files, rule("", "pods, secrets, services", "get")), [
    need("pods", "list"),
  ]);
  expect(findings.map(({ fix }) => fix)).toEqual([
    {
      patch: "",
      verified: false,
      edits: [],
      editAt: { path: "lib/operator.libsonnet", line: 4 },
      regenerate: "make generate",
    },
  ]);
  expect(combined).toBeUndefined();
});

test("a marker loses a verb that is dropped, or goes if it has no other", async () => {
  const markers = go(`${PODS};post`, "groups=core,resources=pods,verbs=post");
  const { changed } = await propose(project({ [GO]: markers }, rule("", "pods", "get, post")), [need("pods", "get")], {
    isNew: true,
    mayAskMore: true,
  });
  expect(changed).toEqual({ [ROLE]: role("manager", rule("", "pods", "get")), [GO]: go(PODS) });
});

describe("a file that another tool derives", () => {
  const derived = project({
    Makefile: "update-roles: converter\n\t$(CONVERTER) plan.yaml\n",
    [ROLE]: `# Code generated by converter. DO NOT EDIT.\n${role("manager", rule("", "pods", "get"))}`,
  });

  test("is not edited by itself, since its target would erase that", async () => {
    const { findings } = await propose(derived, [need("pods", "list")]);
    expect(findings).toMatchObject([
      { fix: undefined, noFix: expect.stringContaining("then run `make update-roles`") },
    ]);
  });

  const withSource = (verbs) => ({
    ...derived,
    ...manifests(role("manager", rule("", "pods", verbs)) + binding("manager")),
  });

  test("is edited along with its source, and that tool's target is named", async () => {
    const { changed, combined } = await propose(withSource("get"), [need("pods", "list")]);
    expect([Object.keys(changed).sort(), combined.regenerate]).toEqual([
      [ROLE, "deploy/rbac.yaml"],
      "make update-roles",
    ]);
  });

  test("gets only the command when its source is ahead", async () => {
    const { findings } = await propose(withSource("get, list"), [need("pods", "list")]);
    expect(findings).toMatchObject([
      { fix: undefined, noFix: `\`${ROLE}\` is generated and out of date. Run \`make update-roles\`.` },
    ]);
  });
});

describe.each([">", "-o"])("an installer that a recipe builds with %s, and that is behind its source", (into) => {
  const behind = role("manager", rule("", "pods", "get"));
  const files = project(
    {
      Makefile: `installer:\n\t"$(KUSTOMIZE)" build config ${into} deploy/install.yaml\n`,
      "deploy/install.yaml": deployment() + behind + binding("manager"),
    },
    rule("", "pods", "get, list"),
  );
  const noFix = "`deploy/install.yaml` is generated and out of date. Run `make installer`.";

  test("gets the command and no patch", async () => {
    expect((await propose(files, [need("pods", "list")])).findings).toMatchObject([{ fix: undefined, noFix }]);
  });

  test("stays out of the patch for a chart", async () => {
    const rbac = behind + binding("manager", { accountNamespace: RELEASE_NAMESPACE });
    const { findings } = await propose({ ...files, ...chart({ "rbac.yaml": rbac }) }, [need("pods", "list")]);
    expect(findings).toMatchObject([
      { fix: { verified: true, edits: [{ path: "chart/templates/rbac.yaml" }] }, noFix },
    ]);
  });
});

test("a role that a recipe builds from controller-gen's gets its marker, and both commands are named", async () => {
  const files = {
    Makefile: `${MAKEFILE}\nrelease:\n\tkustomize build config/rbac | sed s/a/b/ > deploy/rbac.yaml\n`,
    [GO]: go(PODS),
    ...manifests(role("manager", rule("", "pods", "get")) + binding("manager")),
  };
  const { changed, combined } = await propose(files, [need("pods", "list")]);
  expect([changed[GO], combined.regenerate]).toEqual([go(`${PODS};list`), "make manifests && make release"]);
});

describe("an installer that is built from an edited file", () => {
  const Makefile = `${MAKEFILE}\ninstaller: manifests\n\t"$(KUSTOMIZE)" build config > "out/all.yaml"\n`;
  const built = { "out/all.yaml": role("manager", rule("", "pods", "get")) };
  const commandFor = async (files) => (await propose(files, [need("pods", "list")])).combined.regenerate;

  test("has its command named, after controller-gen's", async () => {
    expect(await commandFor(project({ Makefile, [GO]: go(PODS), ...built }))).toBe("make manifests && make installer");
  });

  test("has none if it is not committed", async () => {
    expect(await commandFor(project({ Makefile, [GO]: go(PODS) }))).toBe("make manifests");
  });

  test("has none for a patch to another install", async () => {
    const other = manifests(role("manager", rule("", "pods", "get")) + binding("manager"));
    const files = project({ Makefile, ...built, ...other }, rule("", "pods", "get, list"));
    expect(await commandFor(files)).toBeUndefined();
  });
});
