import zlib from 'node:zlib';

/** Node 21 to 22.1 has no `zlib.crc32`, but every gzip ends with that checksum and a length. */
export function crc32(bytes: Uint8Array): number {
  if (zlib.crc32) return zlib.crc32(bytes);
  const gzip = zlib.gzipSync(bytes, { level: 0 });
  return gzip.readUInt32LE(gzip.length - 8);
}
