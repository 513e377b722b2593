const SAMPLE_BYTES = 512;

/** Text from UTF-8 or UTF-16, which PowerShell's `>` writes, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // In UTF-16, every other byte of ASCII text is zero.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZeroAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length * 0.4;
  if (mostlyZeroAt(0) === mostlyZeroAt(1)) return "utf-8";
  return mostlyZeroAt(1) ? "utf-16le" : "utf-16be";
}
