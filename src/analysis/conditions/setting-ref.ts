import type { Scalar } from "../syntax/ir.js";
import type { Given, Settings } from "./settings.js";

/** Settings lie a few steps from their uses. What takes more steps to follow is data. */
export const SETTING_STEPS = 3000;

/** A value that depends on how the program is started. */
export interface SettingRef {
  /** How a message names it. */
  label: string;
  /** The flag, without its dashes, or the variable. */
  name?: string;
  /** Undefined when the render does not tell. */
  read(settings: Settings): Scalar | undefined;
  isGiven(settings: Settings): boolean;
  /** Flag parsing overwrites whatever the variable held before. */
  overwrites?: boolean;
  /** It stands in for the settings beside it while they are empty, as the pod's own namespace does. */
  isFallback?: boolean;
  /** A variable that is set in every pod, to something that is not known. */
  isInEveryPod?: boolean;
  /** No render tells its value. */
  isOpaque?: boolean;
  /** A subcommand: what it selects is the program, and no option of it. */
  choosesProgram?: boolean;
  /** A list, which reads as its comma-separated text. */
  isList?: boolean;
  /** What tells it from others of its label: the settings that it may read instead, or the item that it picks. */
  qualifiers?: string[];
  /** It reads as the length of the setting. */
  isLength?: boolean;
  /** The label describes a test of the setting's text. */
  isTest?: boolean;
  /** What it means that it is true, where its label does not say, as in "`--kinds` has `jobs`". */
  claim?: string;
  /** It reads as true or false. */
  isSwitch?: boolean;
}

export const toBoolean = (value: Scalar) => (typeof value === "string" ? /^(1|t|true)$/i.test(value) : Boolean(value));

export const firstGiven = (...values: Given[]) => values.find((value) => value !== undefined);

export const opaque = (label: string): SettingRef => ({
  label,
  read: () => undefined,
  isGiven: () => false,
  isOpaque: true,
});

export function setting(
  label: string,
  given: (settings: Settings) => Given,
  fallback: SettingRef["read"],
  isSwitch = false,
): SettingRef {
  return {
    label,
    isGiven: (settings) => Boolean(given(settings)),
    read(settings) {
      const value = given(settings);
      if (value === undefined) return fallback(settings);
      if (value === null) return undefined;
      return isSwitch ? toBoolean(value) : value;
    },
  };
}

/** A setting whose value is worked out from another's. */
export const derived = (from: SettingRef, change: (value: Scalar) => Scalar): SettingRef => ({
  ...from,
  read(settings) {
    const value = from.read(settings);
    return value === undefined ? undefined : change(value);
  },
});

/** What the kubelet and the container runtime set. */
export const IN_EVERY_POD = /^(KUBERNETES_(SERVICE_(HOST|PORT|PORT_HTTPS)|PORT)|HOSTNAME|HOME|PATH)$/;
