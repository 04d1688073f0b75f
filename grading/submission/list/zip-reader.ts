// Reads a student's zip and the class's alike, piece by piece, with checksums checked.
import { isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';
import { crc32 } from '../../support/crc32';
import { type Entry, isWorthReading, type Quota } from './entry';

/**
 * These compression methods cannot be unpacked. The keys are their numbers in the zip format, in
 * which only 0 (stored) and 8 (Deflate) are supported here.
 */
const METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

export interface Packed {
  /** The name is as the zip spells it. A folder's name ends in a slash. */
  name: string;
  size: number;
  isLink: boolean;
  /** This names the compression method, if it is one that cannot be unpacked. */
  unknownMethod?: string;
  /** Rejects if the file is damaged, needs a password or has an unknown method. */
  unpack(): Promise<Buffer>;
}

export interface Zip {
  count: number;
  /** Reads the index, and unpacks nothing. */
  list(): Promise<Packed[]>;
  close(): void;
}

export async function openZip(source: string | Buffer): Promise<Zip> {
  // Left to decode names itself, yauzl refuses the whole zip over one `..`.
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (typeof source === 'string'
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  async function list(): Promise<Packed[]> {
    const files: Packed[] = [];
    for await (const file of zip.eachEntry()) {
      files.push({
        name: nameOf(file),
        size: file.uncompressedSize,
        isLink: file.externalFileAttributes >>> 28 === 0o12,
        unknownMethod: unknownMethodOf(file),
        unpack: () => unpack(file, zip),
      });
    }
    return files;
  }
  return { count: zip.entryCount, list, close: () => zip.close() };
}

/** Unpacks the files that could be needed, once all are known to be within the quota. */
export async function unpackAll(
  files: { file: Packed; path: string }[],
  quota: Quota,
  cannotUnpack: (path: string, unknownMethod?: string) => Error,
): Promise<Entry[]> {
  for (const { file, path } of files) {
    quota.count(path);
    if (isWorthReading(path, file.size)) quota.unpack(file.size);
  }
  const entries: Entry[] = [];
  for (const { file, path } of files) {
    const { size, isLink } = file;
    const bytes = isWorthReading(path, size) && (await file.unpack().catch(() => undefined));
    const read = (): Uint8Array => {
      if (bytes) return bytes;
      throw cannotUnpack(path, file.unknownMethod);
    };
    entries.push({ path, size, isLink, read });
  }
  return entries;
}

function unknownMethodOf(file: yauzl.Entry): string | undefined {
  const method = file.compressionMethod;
  if (method === 0 || method === 8 || file.isEncrypted()) return undefined;
  return METHODS[method] ?? `method ${method}`;
}

function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  // Many programs write UTF-8 without saying so.
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString();
  return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

async function unpack(file: yauzl.Entry, zip: yauzl.ZipFile): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const stream = await zip.openReadStreamPromise(file);
  await new Promise((resolve, reject) => {
    stream.on('data', (chunk: Buffer) => chunks.push(chunk));
    stream.on('end', resolve).on('error', reject);
  });
  const bytes = Buffer.concat(chunks);
  if (crc32(bytes) !== file.crc32) throw new Error('its checksum is wrong');
  return bytes;
}
