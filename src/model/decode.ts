import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Text from UTF-8, or from the UTF-16 that PowerShell writes. The byte order mark decides, and is dropped. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** The same for a file that is too large to hold. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
}
