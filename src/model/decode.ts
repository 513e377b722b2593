import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Text from UTF-8, or from the UTF-16 that PowerShell writes. The byte order mark decides, and is dropped. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
