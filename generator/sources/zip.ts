import * as zlib from "node:zlib";
import { InputError } from "../errors.js";
import { checkFileSize } from "./disk.js";

// The layout is in PKWARE's APPNOTE.TXT, section 4.3.
const END = Buffer.from("PK\x05\x06", "latin1");
const END_64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const LOCAL_HEADER = 0x04034b50;
const IN_64_BIT_FIELD = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];

export interface ZipEntry {
  name: string;
  /** Inflated, as the directory declares it. `read` gives no more than this. */
  size: number;
  read(): Buffer;
}

/** Lists an archive from its directory, so that an entry costs nothing until it is read. */
export function zipEntries(zip: Buffer, label: string): ZipEntry[] {
  try {
    const end = zip.lastIndexOf(END);
    let count = zip.readUInt16LE(end < 0 ? end : end + 10);
    let size = zip.readUInt32LE(end + 12);
    let at = zip.readUInt32LE(end + 16);
    if (end >= 20 && zip.readUInt32LE(end - 20) === END_64_LOCATOR) {
      const end64 = read64(zip, end - 12);
      count = read64(zip, end64 + 32);
      size = read64(zip, end64 + 40);
      at = read64(zip, end64 + 48);
    }
    const directoryEnd = at + size;
    const entries: ZipEntry[] = [];
    while (entries.length < count) {
      if (zip.readUInt32LE(at) !== DIRECTORY_ENTRY) throw new RangeError();
      const extra = at + 46 + zip.readUInt16LE(at + 28);
      const comment = extra + zip.readUInt16LE(at + 30);
      const name = zip.toString("utf8", at + 46, extra).replaceAll("\\", "/");
      const header = readHeader(zip, at, extra, comment);
      // No checksum covers a name, but it is stored twice.
      const copy = header.offset + 30;
      const copyEnd = copy + zip.readUInt16LE(header.offset + 26);
      if (zip.compare(zip, at + 46, extra, copy, copyEnd) !== 0) throw new RangeError();
      entries.push({ name, size: header.size, read: () => read(zip, header, `${label}/${name}`) });
      at = comment + zip.readUInt16LE(at + 32);
    }
    if (at !== directoryEnd) throw new RangeError();
    return entries;
  } catch {
    throw new InputError("the wheel is corrupt or cut short. Download it again", { file: label });
  }
}

interface Header {
  isEncrypted: boolean;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

function readHeader(zip: Buffer, at: number, extra: number, extraEnd: number): Header {
  let field = extra;
  while (field < extraEnd && zip.readUInt16LE(field) !== 1)
    field += 4 + zip.readUInt16LE(field + 2);
  // The 64-bit field holds only the numbers that did not fit, in this order.
  let next = field - 4;
  const [size, packedSize, offset] = [24, 20, 42].map((place) => {
    const value = zip.readUInt32LE(at + place);
    return value === IN_64_BIT_FIELD && field < extraEnd ? read64(zip, (next += 8)) : value;
  }) as [number, number, number];
  return {
    isEncrypted: (zip.readUInt16LE(at + 8) & 1) === 1,
    method: zip.readUInt16LE(at + 10),
    crc: zip.readUInt32LE(at + 16),
    size,
    packedSize,
    offset,
  };
}

function read(zip: Buffer, header: Header, file: string): Buffer {
  const { isEncrypted, method, crc, size, packedSize, offset } = header;
  checkFileSize(size, file);
  if (isEncrypted || (method !== STORED && method !== DEFLATED)) {
    throw new InputError("is encrypted, or compressed by a method other than deflate", { file });
  }
  try {
    if (zip.readUInt32LE(offset) !== LOCAL_HEADER) throw new RangeError();
    const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
    const packed = zip.subarray(start, start + packedSize);
    // One chunk that holds the whole entry saves joining small ones.
    const options = { chunkSize: size + 64, maxOutputLength: size + 1 };
    const bytes = method === STORED ? packed : zlib.inflateRawSync(packed, options);
    if (bytes.length !== size || zlib.crc32(bytes) !== crc) throw new RangeError();
    return bytes;
  } catch {
    throw new InputError("this entry is corrupt. Download the wheel again", { file });
  }
}

function read64(zip: Buffer, at: number): number {
  return Number(zip.readBigUInt64LE(at));
}
