import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { unpackText } from "../../src/logs/unpack.js";
import { InputError } from "../../src/model/errors.js";

const text = "kiln “a” is too cold\r\n";
const plain = Buffer.from(text);
const utf16 = (value) => Buffer.from(value, "utf16le");
const image = Buffer.alloc(500, 0x89);

describe("unpackText", () => {
  it.each(
    Object.entries({
      "UTF-8": plain,
      "UTF-8 with a byte order mark": Buffer.from(`\uFEFF${text}`),
      "PowerShell's UTF-16": utf16(`\uFEFF${text}`),
      "big-endian UTF-16": utf16(`\uFEFF${text}`).swap16(),
      gzip: gzipSync(plain),
      "gzipped UTF-16": gzipSync(utf16(`\uFEFF${text}`)),
      "a zip that also holds an image": zipSync({ "logs/": new Uint8Array(), "logs/a.log": plain, "b.png": image }),
      "a stored zip": zipSync({ "a.log": plain }, { level: 0 }),
      "gzip in a zip": zipSync({ "a.log.gz": gzipSync(plain) }),
    }),
  )("reads %s", (_, bytes) => {
    expect(unpackText(bytes, "log")).toBe(text);
  });

  it("reads the ASCII in UTF-16 that has lost its mark, and in a log padded with zeros", () => {
    const line = 'kiln "a" is too cold\r\n';
    const pieces = [utf16(line), utf16(line).swap16(), Buffer.concat([Buffer.alloc(900), Buffer.from(line)])];
    expect(pieces.map((bytes) => unpackText(bytes, "log"))).toEqual([line, line, line]);
  });

  it("joins the files of a zip", () => {
    expect(unpackText(zipSync({ a: Buffer.from("one"), b: utf16("\uFEFFtwo") }), "log")).toBe("one\ntwo");
  });

  it("reads an empty file as empty text", () => {
    expect(unpackText(Buffer.alloc(0), "log")).toBe("");
  });

  const large = Buffer.alloc(6000, "a");
  const understated = Buffer.from(zipSync({ a: Buffer.concat([large, large]) }));
  understated.writeUInt32LE(1, 22);

  it.each([
    ["plain text", Buffer.concat([large, large]), "holds more than"],
    ["gzip", gzipSync(Buffer.concat([large, large])), "holds more than"],
    ["files that only together are too large", zipSync({ a: large, b: gzipSync(large) }), "holds more than"],
    ["a zip that understates its size", understated, "holds more than"],
    ["deep nesting", gzipSync(gzipSync(gzipSync(plain))), "nested too deeply"],
    ["damaged gzip", gzipSync(plain).subarray(0, 15), "cannot be unpacked"],
    ["a damaged zip", zipSync({ a: large }).subarray(0, 40), "cannot be unpacked"],
    ["an image", image, "holds no text"],
  ])("refuses %s", (_, bytes, cause) => {
    const unpack = () => unpackText(bytes, "a.log", 10_000);
    expect(unpack).toThrow(InputError);
    expect(unpack).toThrow(new RegExp(`^a.log .*${cause}`));
  });
});
