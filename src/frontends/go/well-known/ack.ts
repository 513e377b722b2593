// AWS Controllers for Kubernetes. A controller's own code talks to AWS, and this runtime makes every request.

import { fixed, LEVEL } from "../../../analysis/conditions/condition.js";
import type { Given, Settings } from "../../../analysis/conditions/settings.js";
import { ALL_NAMESPACES, SOMEWHERE } from "../../../model/need.js";
import { calls, watches } from "../../asks.js";
import type { ScopeResolver } from "../../source/request.js";
import type { Pass } from "../pass.js";
import { each, type WellKnownAsk, type WellKnownLibrary } from "./entry.js";

const MODULE = "github.com/aws-controllers-k8s/runtime";
const SHARED_GROUP = "services.k8s.aws";

const listed = (given: Given) => (given ?? "").split(/[,\s]+/).filter(Boolean);
const isOn = (flag: string) => (settings: Settings) => settings.flag(flag, true) !== "false";

const watched: ScopeResolver = ({ settings }) => {
  const given = settings.flag("watch-namespace", false);
  return given === null ? SOMEWHERE : given ? { in: "namespaces", names: listed(given) } : ALL_NAMESPACES;
};

const systemNamespace: ScopeResolver = ({ settings }) => {
  const given = settings.env("ACK_SYSTEM_NAMESPACE");
  return given ? { in: "namespaces", names: [given] } : SOMEWHERE;
};

const reconciling = (group: string, resource: string, shared: Partial<WellKnownAsk>) =>
  each(
    { place: watched, ...shared },
    watches(group, resource),
    calls(group, resource, "get", "patch"),
    calls(group, `${resource}/status`, "patch"),
  );

function asks({ code, constants, kinds }: Pass): WellKnownAsk[] {
  const version = code.minorVersion(MODULE);
  const groups = code
    .functionCalls(/\/pkg\/runtime\.NewServiceController$/)
    .flatMap((found) => constants.known(code.argument(found, 1)));
  const own = kinds.catalog.kinds.filter(({ group }) => groups.includes(group));
  const isChosen = (kind: string) => (settings: Settings) => {
    const chosen = listed(settings.flag("reconcile-resources", false));
    return chosen.length === 0 || chosen.includes(kind);
  };
  const mapsAccounts = (settings: Settings) => {
    const { length } = listed(settings.flag("watch-namespace", false));
    return length !== 1 && isOn("enable-carm")(settings);
  };
  const ifServed = (resource: string, flag: string) =>
    reconciling(SHARED_GROUP, resource, {
      applies: isOn(flag),
      condition: fixed(LEVEL.crd, "the cluster serves that API"),
    });
  return [
    ...own.flatMap(({ group, resource, kind }) => reconciling(group, resource, { applies: isChosen(kind) })),
    ...each({ applies: mapsAccounts }, watches("", "namespaces"), {
      ...watches("", "configmaps"),
      place: systemNamespace,
    }),
    ...ifServed("fieldexports", "enable-field-export-reconciler"),
    ...(version < 53 ? ifServed("adoptedresources", "enable-adopted-resource-reconciler") : []),
    ...each(
      { applies: (settings) => settings.feature("IAMRoleSelector") === "true" },
      watches(SHARED_GROUP, "iamroleselectors"),
      watches("", "namespaces"),
    ),
    ...each(
      { onlyIf: "a resource names a Secret, or one of its fields is exported" },
      calls("", "secrets", "get", "patch"),
      calls("", "configmaps", "get", "patch"),
    ),
    ...(version < 53
      ? each(
          { onlyIf: "a resource is adopted" },
          ...own.map(({ group, resource }) => calls(group, resource, "create")),
          ...own.map(({ group, resource }) => calls(group, `${resource}/status`, "update")),
        )
      : []),
  ];
}

export const ack: WellKnownLibrary = {
  source: "aws-controllers-k8s/runtime v0.30 to v0.61: pkg/runtime",
  uses: [{ in: /aws-controllers-k8s\/runtime\/pkg\/(runtime|types)$/, methods: ["BindControllerManager"], asks }],
};
