// What each kubectl command asks for. The tests hold every entry to the audit log of a real API server.

import type { Need } from "../../model/need.js";
import type { Arguments } from "./arguments.js";

/** A request about the command's objects, or with `on`, about another resource. */
export interface KubectlStep extends Pick<Need, "verbs" | "tolerated" | "onlyIf" | "selectsName"> {
  subresource?: string;
  /** As kubectl would name it. Unless `everywhere`, it is in the command's namespace. */
  on?: string;
  everywhere?: boolean;
  /** Completes "when …", for a request that the objects' state decides. */
  when?: string;
}

interface KubectlUse {
  args: Arguments;
  /** The objects are named, and not chosen by a selector. */
  isNamed: boolean;
  resource: string;
}

export interface KubectlCommand {
  /** The kind of a bare name. */
  kind?: string;
  /** Only the first word names an object. */
  takesOne?: boolean;
  steps(use: KubectlUse): KubectlStep[];
}

const ask = (...verbs: string[]): KubectlStep => ({ verbs });
const read = ({ isNamed }: KubectlUse) => ask(isNamed ? "get" : "list");
const on = (subresource: string | undefined, ...steps: KubectlStep[]) =>
  steps.map((step) => ({ ...step, subresource }));
const ABSENT = "the object does not exist yet";

const readThenPatch: KubectlCommand = { steps: (use) => [read(use), ask("patch")] };
const cordon: KubectlCommand = { kind: "nodes", steps: readThenPatch.steps };
const awaiting: KubectlCommand = { steps: (use) => [read(use), ask("list", "watch")] };

/** After a deletion kubectl waits for the object to go, and gives that up if it may not `get` it. */
const deleting = ({ args }: KubectlUse): KubectlStep[] => [
  ask("delete"),
  ...(args.value("wait") === "false"
    ? []
    : [
        { verbs: ["get"], onlyIf: "kubectl is to wait for the object to go" },
        { verbs: ["list", "watch"], onlyIf: "kubectl waits for an object that lingers" },
      ]),
];

/** A workload's name stands for one of its pods. */
const inPod = (use: KubectlUse, ...steps: KubectlStep[]): KubectlStep[] => [
  read(use),
  ...(use.resource === "pods" ? steps : [ask("list"), ...steps].map((step) => ({ ...step, on: "pods" }))),
];

export const COMMANDS: Record<string, KubectlCommand> = {
  get: {
    steps: (use) => {
      const watches = use.args.has("watch", "watch-only");
      return on(use.args.value("subresource"), read(use), ...(watches ? [ask("watch")] : []));
    },
  },
  describe: {
    steps: (use) => [read(use), ask("get"), { on: "events", verbs: ["list"], onlyIf: "its events are to be shown" }],
  },
  create: { steps: () => [ask("create")] },
  "create token": { kind: "serviceaccounts", steps: () => on("token", ask("create")) },
  run: { kind: "pods", takesOne: true, steps: () => [ask("create")] },
  apply: {
    steps: ({ args }) =>
      args.has("server-side")
        ? [
            ask("patch"),
            { verbs: ["create"], when: ABSENT, selectsName: true },
            { verbs: ["get"], onlyIf: "the object changes while it is taken over from a client-side apply" },
          ]
        : [
            ask("get"),
            { verbs: ["create"], when: ABSENT },
            { verbs: ["patch"], when: "the object exists and differs" },
          ],
  },
  replace: { steps: (use) => (use.args.has("force") ? [ask("delete", "get", "create")] : [ask("get", "update")]) },
  patch: { steps: ({ args }) => on(args.value("subresource"), ask("get", "patch")) },
  label: readThenPatch,
  annotate: readThenPatch,
  taint: readThenPatch,
  "set env": readThenPatch,
  "set image": readThenPatch,
  "rollout restart": readThenPatch,
  "rollout pause": readThenPatch,
  "rollout resume": readThenPatch,
  "rollout status": awaiting,
  wait: awaiting,
  cordon,
  uncordon: cordon,
  drain: {
    kind: "nodes",
    steps: (use) => [
      ...cordon.steps(use),
      { on: "pods", everywhere: true, verbs: ["list", "get"] },
      { on: "daemonsets", everywhere: true, verbs: ["get"] },
      use.args.has("disable-eviction")
        ? { on: "pods", everywhere: true, verbs: ["delete"] }
        : { on: "pods", everywhere: true, subresource: "eviction", verbs: ["create"] },
    ],
  },
  delete: { steps: (use) => [...(use.isNamed ? [] : [ask("list")]), ...deleting(use)] },
  scale: {
    steps: (use) => [read(use), ...on("scale", use.args.has("current-replicas") ? ask("get", "update") : ask("patch"))],
  },
  logs: { kind: "pods", takesOne: true, steps: (use) => inPod(use, ...on("log", ask("get"))) },
  exec: {
    kind: "pods",
    takesOne: true,
    steps: (use) => inPod(use, ...on("exec", ask("create"), { verbs: ["get"], onlyIf: "it is to use a WebSocket" })),
  },
};

/** They use discovery or a review of one's own access, which every account may. */
export const ASKS_NOTHING =
  /^(version|api-resources|api-versions|explain|config|kustomize|completion|help|auth (can-i|whoami))\b/;

/** What kubectl calls the types that `create` makes, where that is not their name. */
export const CREATED_WITH_SUBTYPE = ["secret", "service", "svc"];
