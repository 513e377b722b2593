import { Header } from "tar";

/** A tar with any paths, even those that git would not write. */
export function tarOf(files) {
  const members = Object.entries(files).flatMap(([path, text]) => {
    const header = new Header({ path, size: text.length, type: "File" });
    header.encode();
    return [header.block, Buffer.from(text), Buffer.alloc((512 - (text.length % 512)) % 512)];
  });
  return Buffer.concat([...members, Buffer.alloc(1024)]);
}
