import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../generator/errors.js";
import { readWheel } from "../../generator/sources/wheel.js";
import { PYTHON, sdk, wheel } from "./support.js";

const FILES = {
  "pulumi_a/é.py": `${PYTHON.replaceAll("\n", "\r\n")}${"#".repeat(99)}`,
  ...sdk("pulumi_a"),
  "pulumi_a/README.md": "",
  "tests/test_a.py": "",
  "pulumi_a-0.dist-info/METADATA": "Name: pulumi_a\r\nVersion: 1.2.0a17\r\n\r\nVersion: 9",
};
const read = (bytes: Buffer) => readWheel(bytes, { path: "/a.whl", label: "a.whl" });
const texts = (bytes: Buffer) => read(bytes).python.map((file) => [file.label, file.text()]);
const WANT = [
  ["a.whl/pulumi_a/é.py", PYTHON + "#".repeat(99)],
  ["a.whl/pulumi_a/__init__.py", ""],
  ["a.whl/pulumi_a/pulumi-plugin.json", "{}"],
];
const directoryOf = (bytes: Buffer) => bytes.readUInt32LE(bytes.length - 6);

test.each([0, 6] as const)("reads the SDK and its version at level %i", (level) => {
  expect(texts(wheel(FILES, level))).toEqual(WANT);
  expect(read(wheel(FILES)).distributions).toEqual([{ name: "pulumi-a", version: "1.2.0a17" }]);
});

test("reads ZIP64, which wheels of over 65,535 files need", () => {
  const plain = wheel({ "pulumi_a/a.py": PYTHON });
  const start = directoryOf(plain);
  const entry = plain.subarray(start, -22);
  const extra = Buffer.alloc(28);
  extra.writeUInt32LE(0x0018_0001);
  [24, 20, 42].forEach((field, index) => {
    extra.writeUInt32LE(entry.readUInt32LE(field), 4 + 8 * index);
    entry.writeUInt32LE(0xffffffff, field);
  });
  entry.writeUInt16LE(extra.length, 30);
  const ends = Buffer.alloc(56 + 20 + 22);
  ends.write("PK\x06\x06");
  ends.writeUInt32LE(1, 32);
  ends.writeUInt32LE(entry.length + extra.length, 40);
  ends.writeUInt32LE(start, 48);
  ends.write("PK\x06\x07", 56);
  ends.writeUInt32LE(start + entry.length + extra.length, 64);
  ends.write("PK\x05\x06", 76);
  ends.fill(0xff, 84, 96);
  const zip64 = Buffer.concat([plain.subarray(0, -22), extra, ends]);
  expect(texts(zip64)).toEqual([["a.whl/pulumi_a/a.py", PYTHON]]);
});

test.each([
  { fault: "its data", given: () => 60, want: "this entry is corrupt" },
  { fault: "its checksum", given: (at: number) => at + 16, want: "this entry is corrupt" },
  { fault: "its size", given: (at: number) => at + 24, want: "this entry is corrupt" },
  { fault: "its flags", given: (at: number) => at + 8, want: "is encrypted" },
])("an entry with a fault in $fault fails only when it is read", ({ given, want }) => {
  const bytes = wheel(FILES);
  bytes[given(directoryOf(bytes))] ^= 1;
  const [broken, ...others] = read(bytes).python;
  expect(others.map((file) => file.text())).toEqual(["", "{}"]);
  expect(broken.text).toThrow(`a.whl/pulumi_a/é.py: ${want}`);
});

test("a wheel that is cut short is refused", () => {
  const bytes = wheel(FILES);
  for (let length = 0; length < bytes.length - 2; length++) {
    expect(() => read(bytes.subarray(0, length))).toThrow("a.whl: the wheel is corrupt");
  }
});

test("a changed byte never gives changed text, or a file less", () => {
  const bytes = wheel(FILES);
  const isSafe = (at: number, flip: number) => {
    const changed = Buffer.from(bytes);
    changed[at] ^= flip;
    try {
      expect(texts(changed)).toEqual(WANT);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  const places = fc.noBias(fc.nat(bytes.length - 1));
  fc.assert(fc.property(places, fc.nat(255), isSafe), { seed: 1, numRuns: 3000 });
});
