// Libraries of the Kubernetes and Helm projects.

import { fixed, LEVEL } from "../../../analysis/conditions/condition.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { ALL_NAMESPACES } from "../../../model/need.js";
import { calls } from "../../asks.js";
import type { GoLibraryCall } from "../code/code.js";
import { optionWrites } from "../code/option-writes.js";
import type { Pass } from "../pass.js";
import { each, type WellKnownAsk, type WellKnownLibrary } from "./entry.js";

const DRAIN = /^k8s\.io\/kubectl\/pkg\/drain$/;

/** A program that has clients for other clusters may well be handing over one of those. */
const unlessRemote = ({ identities }: Pass, asks: WellKnownAsk[]) =>
  identities.hasOthers ? each({ onlyIf: "the library is given this cluster's client" }, ...asks) : asks;

const draining = (asks: (pass: Pass) => WellKnownAsk[]) => (pass: Pass) =>
  unlessRemote(pass, each({ place: () => ALL_NAMESPACES }, ...asks(pass)));

const FINDING = [calls("", "pods", "list"), calls("apps", "daemonsets", "get")];
const EVICTING = calls("", "pods/eviction", "create");
const DELETING = calls("", "pods", "delete");

function removing({ code, constants }: Pass): WellKnownAsk[] {
  const given = optionWrites(code, [["Helper", DRAIN]], "DisableEviction").flatMap((expr) => code.values(expr));
  const isDisabled = given.length === 0 ? "false" : constants.only(given);
  return [
    calls("", "pods", "get"),
    isDisabled === "false" ? EVICTING : { ...EVICTING, onlyIf: "eviction is not disabled" },
    isDisabled === "true" ? DELETING : { ...DELETING, onlyIf: "eviction is disabled or not served" },
  ];
}

export const drain: WellKnownLibrary = {
  source: "kubernetes/kubectl v0.37: pkg/drain",
  silent: /^k8s\.io\/kubectl\/pkg\/drain\.(Helper|CheckEvictionSupport)$/,
  uses: [
    { in: DRAIN, functions: ["RunNodeDrain"], asks: draining((pass) => [...FINDING, ...removing(pass)]) },
    { in: DRAIN, methods: ["GetPodsForDeletion"], asks: draining(() => FINDING) },
    { in: DRAIN, methods: ["DeleteOrEvictPods"], asks: draining(removing) },
    { in: DRAIN, methods: ["EvictPod"], asks: draining(() => [EVICTING]) },
    { in: DRAIN, methods: ["DeletePod"], asks: draining(() => [DELETING]) },
    {
      in: DRAIN,
      functions: ["RunCordonOrUncordon"],
      methods: ["PatchOrReplace", "PatchOrReplaceWithContext"],
      asks: draining(() => [
        calls("", "nodes", "patch"),
        { ...calls("", "nodes", "update"), onlyIf: "no patch can be computed" },
      ]),
    },
  ],
};

const OPTIONS = /^k8s\.io\/apiserver\/pkg\/server\/options$/;
const IS_SERVING = fixed(LEVEL.unknown, "its server has the cluster check a request");
const AUTHORIZING = each({ condition: IS_SERVING }, calls("authorization.k8s.io", "subjectaccessreviews", "create"));
const TOKENS = each({ condition: IS_SERVING }, calls("authentication.k8s.io", "tokenreviews", "create"));
const AUTHENTICATING: WellKnownAsk[] = [
  ...TOKENS,
  {
    ...calls("", "configmaps", "get", "list", "watch"),
    place: () => ({ in: "namespaces", names: ["kube-system"] }),
    condition: fixed(LEVEL.unknown, "it looks up the cluster's client CA"),
    applies: (settings) => settings.flag("authentication-skip-lookup", true) !== "true",
  },
];

export const apiserver: WellKnownLibrary = {
  source: "kubernetes/apiserver, July 2026: pkg/server/options",
  uses: [
    { in: OPTIONS, methods: ["ApplyTo"], on: "DelegatingAuthenticationOptions", asks: () => AUTHENTICATING },
    { in: OPTIONS, methods: ["ApplyTo"], on: "DelegatingAuthorizationOptions", asks: () => AUTHORIZING },
    // Admission plugins and priority and fairness watch more.
    {
      in: OPTIONS,
      methods: ["ApplyTo"],
      on: "RecommendedOptions",
      asks: () => [...AUTHENTICATING, ...AUTHORIZING],
      isPartial: true,
    },
    { in: OPTIONS, methods: ["ApplyTo"], on: "WithLoopback", asks: () => [] },
    {
      in: /^k8s\.io\/apiserver\/.*\/authorizerfactory$/,
      literals: ["DelegatingAuthorizerConfig"],
      asks: () => AUTHORIZING,
    },
    {
      in: /^k8s\.io\/apiserver\/.*\/authenticatorfactory$/,
      literals: ["DelegatingAuthenticatorConfig"],
      asks: () => TOKENS,
    },
  ],
};

const ACTION = /^helm\.sh\/helm\/v\d\/pkg\/action$/;
const STORAGE_VERBS = {
  Install: ["create", "update"],
  Upgrade: ["create", "update"],
  Rollback: ["get", "create", "update"],
  Uninstall: ["get", "update", "delete"],
};

/** An install that only renders keeps its release in memory. Helm 3 calls that `ClientOnly`, and Helm 4 a dry run. */
function onlyRenders({ code }: Pass, { call }: GoLibraryCall): boolean {
  const isOff = (value: Expr) =>
    (value.kind === "select" && value.name === "DryRunNone") ||
    code.values(value).every((it) => it.kind === "constant" && (!it.value || it.value === "none"));
  return code.program.stores.some(
    ({ target, value }) =>
      target.kind === "select" &&
      /^(ClientOnly|DryRunStrategy)$/.test(target.name) &&
      code.values(target.from).some(({ expr }) => expr === call) &&
      !isOff(value),
  );
}

export const helm: WellKnownLibrary = {
  source: "helm/helm v3.21: pkg/action, pkg/storage/driver",
  uses: [
    {
      in: ACTION,
      methods: ["Init"],
      // So does whatever a chart holds.
      isPartial: true,
      asks(pass, found) {
        const { code, constants } = pass;
        const driver = found && constants.only(code.argument(found, 2));
        const actions = code.functionCalls(/^helm\.sh\/.*\/action\.New(?!Configuration)\w+$/);
        const storing = actions.filter((action) => !onlyRenders(pass, action));
        if ((actions.length > 0 && storing.length === 0) || /^(memory|sql)$/.test(driver ?? "")) return [];
        const writes = Object.entries(STORAGE_VERBS).flatMap(([action, verbs]) =>
          storing.some(({ name }) => name === `New${action}`) ? verbs : [],
        );
        const resource = driver?.startsWith("configmap") ? "configmaps" : "secrets";
        const condition = fixed(LEVEL.unknown, "Helm keeps its releases there");
        return unlessRemote(pass, each({ condition }, calls("", resource, "list", ...new Set(writes))));
      },
    },
  ],
};
