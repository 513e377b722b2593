// kopf watches what its handlers name, and keeps its state in the objects that they handle.
import type { Settings } from "../../../analysis/conditions/settings.js";
import {
  both,
  isCall,
  isNull,
  type LibraryCall,
  nameOf,
  step,
  type Trail,
  textOf,
  type Value,
} from "../../../analysis/flow/value.js";
import { isApiVersion } from "../../../model/api-version.js";
import { ALL_NAMESPACES, type Scope, SOMEWHERE } from "../../../model/need.js";
import { byName } from "../../source/kinds.js";
import { type Ask, asks, type LibraryModel, type Query, type TargetChoice } from "../../source/library.js";
import { everywhere, type ScopeResolver, somewhere, WATCH } from "../../source/request.js";
import { targetOfResource } from "../../source/target.js";
import { givesInput } from "../../source/values.js";

const HANDLER = /^kopf\.(on\.)?(create|update|delete|resume|field|event|timer|daemon|index)\(\)\(\)$/;
const RUN = /^kopf\.(run|operator)\(\)$/;

/** One way in which kopf is started, and the namespaces that it then serves. */
interface KopfRun {
  namespace: ScopeResolver;
  trail?: Trail;
  doubt?: string;
}

function among(names: unknown[]): Scope {
  const isPlain = (name: unknown): name is string => typeof name === "string" && /^[a-z0-9-]+$/.test(name);
  return names.length === 0 ? ALL_NAMESPACES : names.every(isPlain) ? { in: "namespaces", names } : SOMEWHERE;
}

function byFlags(settings: Settings): Scope {
  const given = [settings.flag("n", false), settings.flag("namespace", false), settings.env("KOPF_RUN_NAMESPACES")];
  return among(given.flatMap((names) => (names === null ? [null] : names ? names.split(/[, ]/) : [])));
}

function runsOf(program: Query): KopfRun[] {
  const { flow, start } = program;
  if (start.launcher === "kopf") return [{ namespace: ({ settings }) => byFlags(settings) }];
  const runs = program.calls(RUN).map((call): KopfRun => {
    const of = (name: string) => flow.argument(call, undefined, name);
    const [wide, ...others] = of("clusterwide");
    const named = [...of("namespace"), ...flow.elements(of("namespaces"))].filter((value) => !isNull(value));
    const isWide = wide?.kind === "constant" && wide.value === true && others.length === 0;
    const isKnown = (!wide || wide.kind === "constant") && others.length === 0 && of("namespaces").length <= 1;
    const read = (value: Value, settings: Settings) =>
      value.kind === "setting" ? value.reading.read(settings) : textOf(value);
    const namespace: ScopeResolver = ({ settings }) => among(named.map((value) => read(value, settings)));
    return { namespace: isWide ? everywhere : isKnown ? namespace : somewhere, trail: step(call.call, call.context) };
  });
  // Without a command in the repository, the image's base starts kopf, with options that are not seen.
  return runs.length > 0 ? runs : [{ namespace: somewhere }];
}

/** A resource is named by its last argument, after any group and version. */
function resourcesOf(decorator: LibraryCall, program: Query): TargetChoice[] {
  const { flow } = program;
  const { length } = decorator.call.args;
  const before = decorator.call.args.slice(0, -1).map((_, position) => flow.only(flow.argument(decorator, position)));
  const byKeyword = flow.argument(decorator, undefined, "group");
  const [first] = byKeyword.length > 0 ? [flow.only(byKeyword)] : before;
  if (first === undefined && before.length + byKeyword.length > 0) return [];
  const group = first === undefined ? undefined : isApiVersion(first) ? "" : first.replace(/\/.*/, "");
  const names = flow.argument(decorator, length > 0 ? length - 1 : undefined, "plural", "kind", "singular", "shortcut");
  return byName(program, names, group);
}

function handler(call: LibraryCall, program: Query): Ask[] | undefined {
  const { flow } = program;
  if (!isCall(call.from)) return undefined;
  const kind = nameOf(call);
  const functions = flow.argument(call, 0).flatMap((value) => (value.kind === "function" ? value.fn : []));
  const results = functions.flatMap(({ returns }) => returns.flatMap(({ values }) => flow.values(values[0])));
  const hasResult = kind !== "index" && results.some((value) => !isNull(value) && value.kind !== "external");
  const keepsState = kind !== "event" && kind !== "index";
  const resources = resourcesOf(call.from, program);
  return runsOf(program).flatMap(({ trail, ...run }) => {
    const choices = (resources.length > 0 ? resources : [{}]).map((it: TargetChoice) => ({
      ...it,
      trail: both(it.trail, trail),
    }));
    const withStatus = choices.filter(
      ({ target }) => target && program.catalog.byResource(target.group, target.resource)?.hasStatus,
    );
    const writesStatus = hasResult || (keepsState && isBefore(program.versionOf("kopf"), 44));
    return [
      ...asks(choices, { ...run, verbs: WATCH }),
      ...(keepsState || hasResult ? asks(choices, { ...run, verbs: ["patch"] }) : []),
      ...(writesStatus && withStatus.length > 0
        ? asks(withStatus, {
            ...run,
            subresource: "status",
            verbs: hasResult ? ["patch"] : [],
            possibleVerbs: hasResult ? [] : ["patch"],
          })
        : []),
      ...(call.call === program.calls(HANDLER)[0]?.call ? scanning(program, trail) : []),
    ];
  });
}

const isBefore = (version: string | undefined, minor: number) => {
  const [major = 1, own = minor] = version?.split(".").map(Number) ?? [];
  return major < 1 || (major === 1 && own < minor);
};

/** When refused, kopf warns and no longer notices CRDs that come or change. */
function scanning(program: Query, trail: Trail | undefined): Ask[] {
  const isOff = program.flow.facts.modules.some(({ functions }) =>
    functions.some(({ stores }) =>
      stores.some(
        ({ target }) =>
          target.kind === "select" &&
          target.name === "disabled" &&
          "name" in target.from &&
          target.from.name === "scanning",
      ),
    ),
  );
  const target = targetOfResource(program.catalog, "apiextensions.k8s.io", "customresourcedefinitions");
  return isOff ? [] : [{ target, verbs: WATCH, reason: "discovery", trail }];
}

export const kopf: LibraryModel = {
  owns: /^kopf\b/,
  quiet: /^kopf\b/,
  requests: [
    { call: HANDLER, asks: handler },
    {
      call: /^kopf\.(event|info|warn|exception)\(\)$/,
      asks: (_, { catalog }) => [
        { target: targetOfResource(catalog, "", "events"), verbs: ["create"], reason: "event" },
      ],
    },
  ],
  callbacks: [
    { call: /^kopf\.(on\.\w+|timer|daemon|index|subhandler)\(\)\(\)$/, gives: givesInput },
    { call: /^kopf\.(execute|register)\(\)$/, gives: givesInput },
  ],
  doubts: [
    {
      call: HANDLER,
      what: "is a handler, for which kopf may post events, look for peers and namespaces, and write a status",
      mayAsk: [
        { resource: "events", verbs: ["create"] },
        { resource: "*/status", verbs: ["patch"] },
        ...["namespaces", "customresourcedefinitions"].map((resource) => ({ resource, verbs: WATCH })),
        ...["kopfpeerings", "clusterkopfpeerings"].map((resource) => ({ resource, verbs: [...WATCH, "get", "patch"] })),
      ],
    },
    {
      call: /^kopf\.on\.(validate|mutate)\(\)$/,
      what: "is a webhook, whose configuration kopf may manage",
      mayAsk: ["validating", "mutating"].map((it) => ({
        resource: `${it}webhookconfigurations`,
        verbs: ["create", "patch"],
      })),
    },
    {
      call: /^kopf\.(adopt|append_owner_reference)\(\)$/,
      what: "may block an owner's deletion",
      mayAsk: [{ resource: "*/finalizers", verbs: ["update"] }],
    },
  ],
};
