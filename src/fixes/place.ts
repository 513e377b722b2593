import type { Location } from "../model/location.js";

/** Equal for rendered objects that come from the same source, in whichever variant. */
export const placeOf = (source: Location | undefined): string => (source ? `${source.path}:${source.line}` : "");
