// This file brings the files that a Markdown text links to into the handout, and points the links
// at them.
import { readFileSync, statSync } from 'node:fs';
import path, { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { isHidden } from '../run/test-files';
import { decode } from '../support/decode';
import { UsageError } from '../support/errors';
import { realPathOf } from '../support/paths';
import { readTree, type Tree } from '../support/tree';

const CODE = /^ *(```|~~~)[^]*?^ *\1|`[^`\n]+`/;
/** This matches what stands before the target of an inline link, a reference, or a link in HTML. */
const BEFORE_TARGET = /\]\( *|^ *\[[^\]^\n]+\]: +|\b(?:src|href)=/;
const TARGET = /<[^>\n]+>|"[^"\n]+"|'[^'\n]+'|(?:[^\s()<>]|\([^\s()]*\))+/;
const LINK = new RegExp(`${CODE.source}|(${BEFORE_TARGET.source})(${TARGET.source})`, 'gm');
const NOT_A_FILE = /^([a-z][\w+.-]+:|\/\/|#|docs\/index\.html)/i;
/** Linked files from outside `starter/` go here. */
const FOLDER = 'files';

const slashed = (from: string, to: string): string =>
  path.relative(from, to).replaceAll(path.sep, '/');

export class LinkedFiles {
  /** The links have added these files, by their paths in the handout. */
  readonly added: Tree = {};
  /** Each link that leads nowhere has a sentence here. */
  readonly broken: string[] = [];
  private readonly places = new Map<string, string>();

  /** `folder` is the assignment's, and `present` are the files that the handout has anyway. */
  constructor(
    private readonly folder: string,
    private readonly present: string[],
  ) {}

  /** `source` is where the text is kept, and `place` is its path in the handout. */
  follow(text: string, source: string, place = 'README.md'): string {
    return text.replace(LINK, (whole, _, lead?: string, written: string = '') => {
      const [, open, target, rest] = /^([<"']?)(.*?)((?:[#?].*)?[>"']?)$/.exec(written)!;
      if (lead === undefined || target === '' || NOT_A_FILE.test(target)) return whole;
      const found = this.placeOf(unescape(target), source, posix.dirname(place));
      if (found === undefined) return whole;
      const link = posix.relative(`/${posix.dirname(place)}`, `/${found}`);
      return link === posix.normalize(unescape(target)).replace(/\/$/, '')
        ? whole
        : lead + open + encodeURI(link) + rest;
    });
  }

  private has(place: string): boolean {
    const all = [...this.present, ...this.places.values()];
    return all.some((name) => name === place || name.startsWith(`${place}/`));
  }

  private placeOf(target: string, source: string, from: string): string | undefined {
    const file = realPathOf(path.resolve(path.dirname(source), target));
    const kind = statSync(file, { throwIfNoEntry: false });
    const inAssignment = slashed(this.folder, file);
    const inStarter = inAssignment.replace(/^starter\//, '');
    const isOwn = /^(starter|tests)\//.test(inAssignment);
    if (isOwn && this.has(inStarter)) return inStarter;
    if (!kind && this.has(posix.join(from, target).replace(/\/$/, ''))) return undefined;
    if (!kind) return void this.broken.push(`${source} links to ${target}, which is not there.`);

    const isAbove = /^(\.\.\/?)*$/.test(inAssignment);
    if (isAbove || isHidden(inAssignment) || /^(solution|tests)(\/|$)/.test(inAssignment)) {
      throw new UsageError(
        `${source} links to ${target}, which students must not get. Remove the link, or move the file to starter/.`,
      );
    }
    if (!this.places.has(file)) this.add(file, isOwn ? inStarter : this.freePlace(file));
    return this.places.get(file);
  }

  private freePlace(file: string): string {
    let place = `${FOLDER}/${path.basename(file)}`;
    for (let count = 2; this.has(place); count++)
      place = `${FOLDER}/${count}-${path.basename(file)}`;
    return place;
  }

  private add(file: string, place: string): void {
    this.places.set(file, place);
    if (statSync(file).isDirectory()) {
      const inside = Object.entries(readTree(file, `${place}/`));
      Object.assign(this.added, Object.fromEntries(inside.filter(([name]) => !isHidden(name))));
      return;
    }
    const bytes = readFileSync(file);
    const text = file.endsWith('.md') ? decode(bytes)?.text : undefined;
    this.added[place] = text === undefined ? bytes : Buffer.from(this.follow(text, file, place));
  }
}
