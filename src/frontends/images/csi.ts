// The sidecars of storage drivers. Much of what they ask turns on the driver, which is known only by its other sidecars.

import { SOMEWHERE } from "../../model/need.js";
import { calls, watches } from "../asks.js";
import type { ImageAsk, ImageStart, KnownImage } from "./entry.js";
import { namespaces, onlyIf, withFeature, withFlag } from "./entry.js";

const STORAGE = "storage.k8s.io";
const SNAPSHOT = "snapshot.storage.k8s.io";
const GROUP_SNAPSHOT = "groupsnapshot.storage.k8s.io";

const EVENTS: ImageAsk = { resource: "events", verbs: ["create", "patch"], reason: "event", scope: SOMEWHERE };
const SECRETS = onlyIf("a class names a Secret", [{ resource: "secrets", verbs: ["get"], scope: SOMEWHERE }]);

/** From kubernetes-csi/csi-lib-utils, `leaderelection/`. */
function election(start: ImageStart): ImageAsk[] {
  const scope = namespaces(start, start.settings.flag("leader-election-namespace", false));
  return withFlag(start, "leader-election", false, [
    { ...calls("coordination.k8s.io", "leases", "get", "create", "update"), reason: "leader-election", scope },
    ...onlyIf("changes of leader are to be recorded", [EVENTS]),
  ]);
}

function capacity(start: ImageStart): ImageAsk[] {
  const scope = namespaces(start, start.settings.env("NAMESPACE"));
  const owners = ["replicasets", "deployments"].map((resource) => calls("apps", resource, "get"));
  const level = start.settings.flag("capacity-ownerref-level", false) ?? "1";
  return [
    watches(STORAGE, "csistoragecapacities"),
    calls(STORAGE, "csistoragecapacities", "create", "update", "delete"),
    ...(Number(level) >= 0 ? [calls("", "pods", "get")] : []),
    ...(Number(level) >= 2 ? onlyIf("that kind owns the pod", owners) : []),
  ].map((ask) => ({ ...ask, scope }));
}

const provisioner: KnownImage = {
  name: "csi-provisioner",
  source:
    "kubernetes-csi/external-provisioner: cmd/csi-provisioner, pkg/, and the vendored sig-storage-lib-external-provisioner",
  versions: ["2.0", "6.3"],
  asks(start) {
    const { settings, since, isBeside } = start;
    const finalizers = [calls("", "persistentvolumes", since("5.0") ? "patch" : "update")];
    const topology = [watches(STORAGE, "csinodes"), watches("", "nodes")];
    const isTopologyChosen = settings.feature("Topology") === "true" && !settings.flag("node-deployment", true);
    const snapshots = [calls(SNAPSHOT, "volumesnapshots", "get"), calls(SNAPSHOT, "volumesnapshotcontents", "get")];
    return [
      ...[watches("", "persistentvolumes"), watches("", "persistentvolumeclaims"), watches(STORAGE, "storageclasses")],
      calls("", "persistentvolumes", "create", "delete"),
      ...(since("6.2") ? finalizers : withFeature(start, "HonorPVReclaimPolicy", since("5.0"), finalizers)),
      ...onlyIf("a volume carries a finalizer from other settings", finalizers),
      ...onlyIf("a volume is cloned or its claim is rescheduled", [
        calls("", "persistentvolumeclaims", "update"),
        calls("", "persistentvolumes", "get"),
      ]),
      ...onlyIf("the driver attaches volumes", [watches(STORAGE, "volumeattachments")]),
      ...withFeature(
        start,
        "Topology",
        since("5.0"),
        onlyIf("the driver reports a topology", topology, isTopologyChosen),
      ),
      ...onlyIf("a claim waits for its pod's node", [calls("", "nodes", "get")]),
      ...onlyIf("a volume is restored from a snapshot", snapshots, isBeside("csi-snapshotter")),
      ...(since("6.2")
        ? onlyIf("snapshots are to be protected during a restore", [
            calls(SNAPSHOT, "volumesnapshots", "list", "watch", "update"),
          ])
        : []),
      ...withFeature(
        start,
        "VolumeAttributesClass",
        since("6.0"),
        onlyIf("a claim names such a class", [calls(STORAGE, "volumeattributesclasses", "get")]),
      ),
      ...withFeature(start, "CrossNamespaceVolumeDataSource", false, [
        watches("gateway.networking.k8s.io", "referencegrants"),
      ]),
      ...withFlag(start, "enable-capacity", false, capacity(start)),
      ...[EVENTS, ...SECRETS, ...election(start)],
    ];
  },
};

const attacher: KnownImage = {
  name: "csi-attacher",
  source: "kubernetes-csi/external-attacher: cmd/csi-attacher, pkg/controller",
  versions: ["3.0", "4.12"],
  asks: (start) => [
    ...[watches(STORAGE, "volumeattachments"), watches("", "persistentvolumes")],
    calls(STORAGE, "volumeattachments/status", "patch"),
    // For a driver that attaches nothing, it only marks each attachment as done.
    ...onlyIf("the driver attaches volumes", [
      watches(STORAGE, "csinodes"),
      calls(STORAGE, "volumeattachments", "patch"),
      calls("", "persistentvolumes", "patch"),
    ]),
    ...[...SECRETS, ...election(start)],
  ],
};

const resizer: KnownImage = {
  name: "csi-resizer",
  source: "kubernetes-csi/external-resizer: cmd/csi-resizer, pkg/",
  versions: ["1.0", "2.2"],
  asks(start) {
    const classes = [watches(STORAGE, "volumeattributesclasses")];
    const isChosen = start.settings.feature("VolumeAttributesClass") === "true";
    return [
      ...[watches("", "persistentvolumes"), watches("", "persistentvolumeclaims")],
      ...[calls("", "persistentvolumes", "patch"), calls("", "persistentvolumeclaims/status", "patch")],
      ...withFlag(start, "handle-volume-inuse-error", true, [watches("", "pods")]),
      ...withFeature(
        start,
        "VolumeAttributesClass",
        start.since("2.0"),
        onlyIf("the driver modifies volumes", classes, isChosen || !start.since("2.1")),
      ),
      ...[EVENTS, ...SECRETS, ...election(start)],
    ];
  },
};

const snapshotter: KnownImage = {
  name: "csi-snapshotter",
  source: "kubernetes-csi/external-snapshotter: cmd/csi-snapshotter, pkg/sidecar-controller",
  versions: ["4.0", "8.6"],
  asks(start) {
    const { since } = start;
    const writes = [...(since("7.0") ? [] : ["update"]), ...(since("5.0") ? ["patch"] : [])];
    const groups = [
      ...[
        watches(GROUP_SNAPSHOT, "volumegroupsnapshotcontents"),
        watches(GROUP_SNAPSHOT, "volumegroupsnapshotclasses"),
      ],
      ...onlyIf("a group of volumes is snapshotted", [
        calls(GROUP_SNAPSHOT, "volumegroupsnapshotcontents", "get", "patch"),
        calls(GROUP_SNAPSHOT, "volumegroupsnapshotcontents/status", "update", "patch"),
        ...(since("8.2")
          ? []
          : ["volumesnapshotcontents", "volumesnapshots"].map((it) => calls(SNAPSHOT, it, "create"))),
      ]),
    ];
    return [
      ...[watches(SNAPSHOT, "volumesnapshotcontents"), watches(SNAPSHOT, "volumesnapshotclasses")],
      calls(SNAPSHOT, "volumesnapshotcontents", "get", ...writes),
      calls(SNAPSHOT, "volumesnapshotcontents/status", "update", ...(since("5.0") ? ["patch"] : [])),
      ...(since("8.2")
        ? withFeature(start, "CSIVolumeGroupSnapshot", false, groups)
        : withFlag(start, "enable-volume-group-snapshots", false, groups)),
      ...[EVENTS, ...SECRETS, ...election(start)],
    ];
  },
};

export const CSI_SIDECARS: KnownImage[] = [provisioner, attacher, resizer, snapshotter];
