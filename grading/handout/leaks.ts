// This file looks through a handout for the assignment's secrets.
import { unescape } from 'node:querystring';
import { SANDBOX_FILE } from '../home/stored';
import { decode } from '../support/decode';
import type { Tree } from '../support/tree';
import { passagesOf, tokensOf } from './passages';
import type { Secrets } from './secrets';

/**
 * These files owe nothing to the assignment, and hold many numbers that could be taken for a seed.
 */
const PACKAGES = [SANDBOX_FILE, 'licences.txt', 'grading/bin/supplied-built-ins.js'].map(
  (file) => `grader/${file}`,
);
const QUOTED_ID = /(?<=['"])[\w-]+(?=\\?['":])/g;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

const withoutComments = (text: string): string => text.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');

function withoutEscapes(text: string): string {
  const character = (code: string, base: number): string =>
    String.fromCharCode(parseInt(code, base));
  return text
    .replace(/\\u([\da-f]{4})|(?:\\x|&#x)([\da-f]{2})/gi, (_, long, short) =>
      character(long ?? short, 16),
    )
    .replace(/&#(\d+);/g, (_, code) => character(code, 10))
    .replace(/&(lt|gt|amp|quot|apos);/g, (_, name) => ENTITIES[name])
    .replace(/\\+[nrt]/g, '\n');
}

/**
 * A secret could be in base64 or hexadecimal, on one line or several, or encoded as in a web
 * address.
 */
function decodedFrom(text: string): string[] {
  const runs = (digit: string, encoding: BufferEncoding): string[] => {
    const pattern = new RegExp(`${digit}{40,}(?:\\r?\\n[ \\t/*#]*${digit}+)*`, 'g');
    return (text.match(pattern) ?? []).map((run) =>
      Buffer.from(run.replace(/\r?\n[ \t]*(\/\/|[*#])? */g, ''), encoding).toString(),
    );
  };
  const address = /%20|%0A/i.test(text) ? [unescape(text)] : [];
  return [...runs('[\\w+/-]', 'base64'), ...runs('[\\da-fA-F]', 'hex'), ...address];
}

/** A text is searched as it stands, decoded, and with its comments removed or turned into code. */
function readings(text: string): string[] {
  const plain = withoutEscapes(text);
  const all = [text, plain, decodedFrom(plain).join('\n'), plain.replace(/^\s*(\/\/|>|#) ?/gm, '')];
  return [...new Set([...new Set(all)].flatMap((each) => [each, withoutComments(each)]))];
}

function mentions(text: string, seed: number): boolean {
  const digits = `${Math.abs(seed)}`;
  // A short number turns up everywhere, so it counts only where it is called a seed.
  const pattern =
    digits.length < 8
      ? `seed\\W{0,4}${digits}\\b`
      : `(?<!\\d)${digits}(?!\\d)|0x${Math.abs(seed).toString(16)}`;
  return new RegExp(pattern, 'i').test(text.replace(/(?<=\d)_(?=\d)/g, ''));
}

/** This names the secret file that some of a text is copied from, if there is one. */
function originOf(text: string, { shapes, passages, shortFiles }: Secrets): string | undefined {
  const tokens = tokensOf(text);
  const among = (known: Map<number, string>, exact: boolean): string | undefined =>
    known.get(passagesOf(tokens, { exact }).find((passage) => known.has(passage))!);
  const joined = tokens.filter((token) => token !== 'export').join(' ');
  const short = [...shortFiles].find(([code]) => joined.includes(code));
  return among(shapes, false) ?? among(passages, true) ?? short?.[1];
}

/** This gives every reason why these files must not go to students. */
export function findLeaks(tree: Tree, secrets: Secrets): string[] {
  const scanned = Object.entries(tree).filter(([name]) => !PACKAGES.includes(name));
  return scanned.flatMap(([name, bytes]) => {
    const text = decode(bytes)?.text ?? bytes.toString();
    // The harness's own code is large, and has neither comments nor any of the assignment's words.
    const isHarness = name.startsWith('grader/grading/');
    const all = isHarness ? [text] : readings(text);
    const origin = all.map((each) => originOf(each, secrets)).find(Boolean);
    const quoted = new Set(isHarness ? [] : all.flatMap((each) => each.match(QUOTED_ID) ?? []));
    const hiddenId = secrets.hiddenIds.find((id) => quoted.has(id));
    const faults = [
      /(^|\/)(solution|secret)\//.test(name) && 'is in a secret folder',
      (/\.map$/.test(name) || /sourceMappingURL=data:/.test(text)) && 'holds a source map',
      (text.startsWith('PK\x03\x04') || /\.(t?gz|tar|7z|rar)$/.test(name)) &&
        'is an archive, which cannot be scanned',
      origin && `holds code from ${origin}`,
      hiddenId && `names the hidden test ${hiddenId}`,
      all.some((each) => mentions(each, secrets.seed)) && 'holds the grading seed',
    ];
    return faults.flatMap((fault) => (fault ? [`${name} ${fault}.`] : []));
  });
}
