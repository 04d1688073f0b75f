// Turns a part's code into Dolos's fingerprints, each of which is the hash of a run of tokens.
import path from 'node:path';
import type * as Dolos from '@dodona/dolos-core';
import { buildSync } from 'esbuild';
import { bounded } from '../../compile/bounded';
import { memoize } from '../../support/memoize';
import type { Files } from '../../support/tree';
import { type Piece, tokenize, type Tokenized } from './tokens';

export const TOKENS_PER_FINGERPRINT = 12;

export interface Fingerprints {
  code: number[];
  /** These are hashes of the writer's own names, strings and comments. */
  words: number[];
}

/** Returns, by file, the lines on which most of a program's code is among these fingerprints. */
export type Marker = (hashes: ReadonlySet<number>) => Record<string, number[]>;

/** Dolos is an ES module, which Node 22 before 22.12 cannot `require`, nor can Jest. */
function loadDolos(): typeof Dolos {
  const entryPoints = [require.resolve('@dodona/dolos-core')];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, format: 'cjs', write: false });
  const module = { exports: {} as typeof Dolos };
  new Function('module', outputFiles[0].text)(module);
  return module.exports;
}

/** Takes a program's fingerprints, and leaves out those that the starter has too. */
export class Fingerprinter {
  private readonly dolos = loadDolos();
  // A window of one keeps every run: these programs are too short to sample.
  private readonly filter = new this.dolos.WinnowFilter(TOKENS_PER_FINGERPRINT, 1);
  private readonly hasher = new this.dolos.TokenHash();
  private readonly starterText: string;
  private ignored = new Set<number>();

  constructor(starter: Files) {
    this.starterText = Object.values(starter).join('').replace(/\s/g, '');
    const sources = Object.entries(starter).filter(([file]) => /^[^/]*\.ts$/.test(file));
    const { code, words } = this.fingerprintsOf(Object.fromEntries(sources));
    this.ignored = new Set([...code, ...words]);
  }

  fingerprintsOf(files: Files): Fingerprints {
    const { pieces, words } = this.read(files);
    const own = (hashes: number[]): number[] =>
      [...new Set(hashes)].filter((hash) => !this.ignored.has(hash));
    return {
      code: own(
        Object.values(pieces)
          .flat()
          .flatMap((piece) => this.runsOf(piece)),
      ),
      words: own(Array.from(words, (word) => this.hasher.hashToken(word))),
    };
  }

  markerOf(files: Files): Marker {
    const runsOf = memoize((piece: Piece) => this.runsOf(piece));
    const linesOf = (pieces: Piece[], hashes: ReadonlySet<number>): number[] => {
      const votes = new Map<number, number>();
      for (const piece of pieces) {
        const isShared = runsOf(piece).map((hash) => hashes.has(hash));
        piece.lines.forEach((line, at) => {
          const vote = isShared
            .slice(Math.max(0, at - TOKENS_PER_FINGERPRINT + 1), at + 1)
            .includes(true)
            ? 1
            : -1;
          votes.set(line, (votes.get(line) ?? 0) + vote);
        });
      }
      return [...votes].flatMap(([line, vote]) => (vote > 0 ? line : [])).sort((a, b) => a - b);
    };
    const byFile = Object.entries(this.read(files).pieces);
    return (hashes) =>
      Object.fromEntries(byFile.map(([file, pieces]) => [file, linesOf(pieces, hashes)]));
  }

  /** Code that defeats the parser has no fingerprints. */
  private read(files: Files): Tokenized {
    return bounded(() => tokenize(files, this.starterText)) ?? { pieces: {}, words: new Set() };
  }

  private runsOf({ tokens }: Piece): number[] {
    const padding = Array<string>(Math.max(0, TOKENS_PER_FINGERPRINT - tokens.length)).fill('end');
    return this.filter.fingerprints([...tokens, ...padding]).map(({ hash }) => hash);
  }
}

/** Returns a part's file, with the student's own modules that it imports. */
export function filesOfPart(
  part: string,
  files: Files,
  isModule: (file: string) => boolean,
): Files {
  const chosen = Object.hasOwn(files, part) ? [part] : [];
  const modules = Object.keys(files).filter(isModule);
  for (const file of chosen) {
    const isImported = (module: string): boolean =>
      files[file].includes(`/${path.posix.parse(module.replace(/\/index\.\w+$/, '')).name}`);
    chosen.push(...modules.filter((module) => !chosen.includes(module) && isImported(module)));
  }
  return Object.fromEntries(chosen.map((file) => [file, files[file]]));
}
