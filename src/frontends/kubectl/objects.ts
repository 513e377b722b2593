// The objects that a kubectl command names, on its line or in manifests.

import { groupOfApiVersion } from "../../model/api-version.js";
import type { Need } from "../../model/need.js";
import type { Catalog, CatalogKind } from "../../rbac/catalog.js";
import { dig, listOf, textOf } from "../../yaml/data.js";
import { parseSection } from "../../yaml/parse.js";
import { splitDocuments } from "../../yaml/split.js";
import { usualPlural } from "../source/plural.js";
import { targetOfKind } from "../source/target.js";
import { isKnown } from "./words.js";

export interface ResourceType extends Pick<Need, "group" | "resource" | "objectKind" | "pluralGuessed"> {
  namespaced?: boolean;
}

/** Without a name, it is all that a selector picks. Without a type, that is not known. */
export interface KubectlObject {
  type?: ResourceType;
  name?: string;
  namespace?: string;
}

const MAX_PARSED = 10_000;
const SHORT_NAMES = new Map(
  Object.entries({
    cm: "configmaps",
    ep: "endpoints",
    ev: "events",
    limits: "limitranges",
    ns: "namespaces",
    no: "nodes",
    pvc: "persistentvolumeclaims",
    pv: "persistentvolumes",
    po: "pods",
    rc: "replicationcontrollers",
    quota: "resourcequotas",
    sa: "serviceaccounts",
    svc: "services",
    crd: "customresourcedefinitions",
    crds: "customresourcedefinitions",
    ds: "daemonsets",
    deploy: "deployments",
    rs: "replicasets",
    sts: "statefulsets",
    hpa: "horizontalpodautoscalers",
    cj: "cronjobs",
    csr: "certificatesigningrequests",
    ing: "ingresses",
    netpol: "networkpolicies",
    pdb: "poddisruptionbudgets",
    pc: "priorityclasses",
    sc: "storageclasses",
    vac: "volumeattributesclasses",
  }),
);

/** A plural, a singular, a kind or a short name, with or without a version and a group. */
export function typeNamed(written: string, catalog: Catalog): ResourceType | undefined {
  const [, word = "", group] =
    /^([a-z\d]+)(?:\.v\d+(?:(?:alpha|beta)\d+)?(?=\.))?(?:\.([a-z\d.-]*))?$/.exec(written.toLowerCase()) ?? [];
  const answers = ({ resource, kind, shortNames }: CatalogKind) =>
    resource === (SHORT_NAMES.get(word) ?? word) || kind.toLowerCase() === word || shortNames?.includes(word);
  const fitting = catalog.kinds.filter(
    (kind) => answers(kind) && (group === undefined || `${kind.group}.`.startsWith(`${group}.`)),
  );
  // The server prefers the core group, then its own. Only served kinds have their subresources listed.
  const [first, second] =
    [
      fitting.filter((kind) => kind.group === (group ?? "")),
      fitting.filter(({ subresources }) => subresources),
      fitting.filter(({ origin }) => origin === "repository"),
      fitting,
    ].find((some) => some.length > 0) ?? [];
  if (first) return second ? undefined : targetOfKind(catalog, first.group, first.kind);
  if (!group?.includes(".")) return undefined;
  return { group, resource: word.endsWith("s") ? word : usualPlural(word), pluralGuessed: true };
}

/** `TYPE[,TYPE] [NAME...]` or `TYPE/NAME...`. With `kind`, a bare word is a name. */
export function objectsNamed(words: string[], catalog: Catalog, kind?: string): KubectlObject[] {
  const [first = kind ?? "", ...rest] = words;
  if (first.includes("/")) {
    return words.map((word) => {
      const [type = "", name] = word.split("/");
      return { type: typeNamed(type, catalog), name };
    });
  }
  const names = kind ? words : rest;
  return (kind ?? first).split(",").flatMap((written) => {
    const type = typeNamed(written, catalog);
    return names.length > 0 ? names.map((name) => ({ type, name })) : { type };
  });
}

export function objectsIn(stream: string, catalog: Catalog): KubectlObject[] {
  const named = (body: unknown): KubectlObject[] => {
    const [kind, apiVersion] = [textOf(dig(body, "kind")), textOf(dig(body, "apiVersion"))];
    if (body === null || body === undefined) return [];
    if (kind === "List" && dig(body, "items")) return listOf(dig(body, "items")).flatMap(named);
    if (!kind || kind === "List" || !isKnown(kind + apiVersion)) return [{}];
    const [name, namespace] = ["name", "namespace"].map((field) => textOf(dig(body, "metadata", field)));
    return [
      { type: targetOfKind(catalog, groupOfApiVersion(apiVersion), kind), name, namespace: namespace || undefined },
    ];
  };
  return splitDocuments(stream).flatMap((section) => {
    // A CRD's schema is most of its bytes.
    const text =
      section.text.length > MAX_PARSED
        ? (section.text.match(/^(apiVersion|kind):.*|^metadata:.*(\r?\n[ \t].*)*/gm)?.join("\n") ?? section.text)
        : section.text;
    try {
      return named(parseSection({ ...section, text }).value);
    } catch {
      return [{}];
    }
  });
}
