// The form of the table of well-known images.

import type { Settings } from "../../analysis/conditions/settings.js";
import type { NeedReason, Scope } from "../../model/need.js";

/** How one container starts the image. */
export interface ImageStart {
  settings: Settings;
  /** Whether its version is this one, written `major.minor`, or a later one. */
  since(version: string): boolean;
  /** Whether another container of the pod runs this well-known image. */
  isBeside(image: string): boolean;
}

export interface ImageAsk {
  group?: string;
  resource: string;
  verbs: string[];
  /** `call` unless given. */
  reason?: NeedReason;
  /** All namespaces unless given. */
  scope?: Scope;
  /** Completes "when …": a setting whose value the render does not show. */
  unknown?: string;
  onlyIf?: string;
}

export interface KnownImage {
  /** The last part of its name, and its binary's name. */
  name: string;
  /** Where its requests were read. */
  source: string;
  /** The first and the last `major.minor` that were read. Absent when all ask the same. */
  versions?: [oldest: string, newest: string];
  /** All that it can ask for when it is started in this way. */
  asks(start: ImageStart): ImageAsk[];
}

/** Requests that turn on something outside the install, unless the pod shows that they are made. */
export const onlyIf = (when: string, asks: ImageAsk[], isShown = false): ImageAsk[] =>
  isShown ? asks : asks.map((ask) => ({ ...ask, onlyIf: when }));

function switched(given: string | null | undefined, usual: boolean, what: string, asks: ImageAsk[]): ImageAsk[] {
  if (given === null) return asks.map((ask) => ({ ...ask, unknown: `\`${what}\` is on` }));
  return (given === undefined ? usual : /^(true|1|t)$/i.test(given)) ? asks : [];
}

export const withFlag = ({ settings }: ImageStart, name: string, usual: boolean, asks: ImageAsk[]): ImageAsk[] =>
  switched(settings.flag(name, true), usual, `--${name}`, asks);

export const withFeature = ({ settings }: ImageStart, name: string, usual: boolean, asks: ImageAsk[]): ImageAsk[] =>
  switched(settings.feature(name), usual, name, asks);

/** The namespaces that a setting lists, or else the pod's own. */
export function namespaces({ settings }: ImageStart, given?: string | null): Scope {
  if (given === null) return { in: "somewhere" };
  return { in: "namespaces", names: (given || settings.namespace).split(",") };
}
