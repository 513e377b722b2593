// Libraries that operators are built with.

import { calls, watches } from "../../asks.js";
import { ownNamespace } from "../../source/request.js";
import { present } from "../code/code.js";
import type { Pass } from "../pass.js";
import { each, type WellKnownAsk, type WellKnownLibrary } from "./entry.js";

const ROTATOR = /open-policy-agent\/cert-controller\/pkg\/rotator$/;
const INJECTED = new Map<string, [group: string, resource: string]>([
  ["Validating", ["admissionregistration.k8s.io", "validatingwebhookconfigurations"]],
  ["Mutating", ["admissionregistration.k8s.io", "mutatingwebhookconfigurations"]],
  ["CRDConversion", ["apiextensions.k8s.io", "customresourcedefinitions"]],
  ["APIService", ["apiregistration.k8s.io", "apiservices"]],
  ["ExternalDataProvider", ["externaldata.gatekeeper.sh", "providers"]],
]);

const keeping = (group: string, resource: string) => [watches(group, resource), calls(group, resource, "update")];

function injecting({ code, conditions }: Pass): WellKnownAsk[] {
  return code.literals("WebhookInfo", ROTATOR).flatMap((literal) => {
    const types = present(code.field(code.values(literal), "Type"));
    const names = types.length > 0 ? types.map((type) => (type.kind === "external" ? type.name : "")) : ["Validating"];
    const condition = conditions.at(literal, code.anywhere);
    return [...INJECTED].flatMap(([name, kind]) => {
      if (names.includes(name)) return each({ condition }, ...keeping(...kind));
      return names.includes("") ? each({ onlyIf: "a webhook is of that type" }, ...keeping(...kind)) : [];
    });
  });
}

export const certController: WellKnownLibrary = {
  source: "open-policy-agent/cert-controller v0.16: pkg/rotator",
  uses: [
    {
      in: ROTATOR,
      functions: ["AddRotator"],
      asks(pass, found) {
        const { code, places } = pass;
        const place = places.withBudget(() =>
          places.ofKey(code.field(found ? code.argument(found, 1) : [], "SecretKey")),
        );
        return [...each({ place }, ...keeping("", "secrets")), ...injecting(pass)];
      },
    },
  ],
};

export const operatorLib: WellKnownLibrary = {
  source: "operator-framework/operator-lib v0.19: leader",
  silent: /operator-framework\/operator-lib\/leader\.WithClient$/,
  uses: [
    {
      in: /operator-framework\/operator-lib\/leader$/,
      functions: ["Become"],
      asks: () =>
        each(
          { place: ownNamespace },
          calls("", "pods", "get"),
          { ...calls("", "configmaps", "get", "create"), reason: "leader-election" },
          ...each(
            { onlyIf: "it is to take over from a leader that was evicted or whose node failed" },
            ...[calls("", "nodes", "get"), calls("", "pods", "delete"), calls("", "configmaps", "delete")],
          ),
        ),
    },
  ],
};

/** Through the client that it is given, which may be cached or live. */
const reading = (onlyIf: string, ...resources: string[]) =>
  each({ onlyIf }, ...resources.map((resource) => calls("", resource, "get", "list", "watch")));

export const flux: WellKnownLibrary = {
  source: "fluxcd/pkg runtime/v0.111",
  silent:
    /fluxcd\/pkg\/runtime\/(probes\.SetupChecks|controller\.(New|MustMake)Metrics|client\.(NewDynamicRESTMapper|KubeConfig))$/,
  uses: [
    {
      in: /fluxcd\/pkg\/runtime\/events$/,
      functions: ["NewRecorder"],
      asks: ({ places }) => [{ ...calls("", "events", "create", "patch"), reason: "event", place: places.watched }],
    },
    {
      in: /fluxcd\/pkg\/runtime\/acl$/,
      functions: ["NewAuthorization"],
      asks: () => reading("an object refers to one in another namespace", "namespaces"),
    },
    {
      in: /fluxcd\/pkg\/runtime\/secrets$/,
      functions: ["TLSConfigFromSecretRef", "ProxyURLFromSecretRef", "GitHubAppDataFromSecretRef"],
      asks: () => reading("an object names a Secret", "secrets"),
    },
    {
      in: /fluxcd\/pkg\/runtime\/secrets$/,
      functions: ["PullSecretsFromServiceAccountRef"],
      asks: () => reading("an object names a service account", "serviceaccounts", "secrets"),
    },
  ],
};
