import { isUtf8 } from 'node:buffer';

export type Encoding = 'UTF-8' | 'UTF-16LE' | 'UTF-16BE' | 'Windows-1252';

/**
 * Decodes text as editors and spreadsheets save it, and drops its byte order mark. It returns
 * undefined for a binary file.
 */
export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } | undefined {
  const encoding = encodingOf(bytes);
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which loses curly quotes.
  const decoder = new TextDecoder(encoding);
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  return text.includes('\0') || /^(\{\\rtf|%PDF-)/.test(text) ? undefined : { text, encoding };
}

function encodingOf(bytes: Uint8Array): Encoding {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'UTF-16LE';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'UTF-16BE';
  const hasBom = first === 0xef && second === 0xbb;
  return hasBom || isUtf8(bytes) ? 'UTF-8' : 'Windows-1252';
}
