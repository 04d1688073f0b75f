// Pairs that are worth a look: their list, and each side by side.
import { percentOf, type SimilarPair } from '../similar/similar';
import { type Html, markup } from './html';
import { bar, card, chip, codeFile, addressOf } from './pieces';

const ON_THE_OVERVIEW = 5;
const CAUTION =
  'Alike code is a reason to look, and no proof of copying. It does not say who wrote it first, ' +
  'and it changes no score.';

export const placeOfPair = ({ first, second }: SimilarPair): string =>
  addressOf({ pair: first, with: second });

/** Those that have a page. */
export const shownOf = (pairs: SimilarPair[]): SimilarPair[] =>
  pairs.filter(({ matches }) => matches[0].lines);

const nameOf = ({ first, second, against }: SimilarPair): Html =>
  markup`<bdi>${first}</bdi> and <bdi>${against === 'solution' ? 'the solution' : second}</bdi>`;

export function pairList(pairs: SimilarPair[]): Html {
  const shown = shownOf(pairs);
  const items = shown.map(
    (pair, i) => markup`<li ${i >= ON_THE_OVERVIEW && markup`data-views="copies"`}>
<a href="${placeOfPair(pair)}">${nameOf(pair)}</a>
<span>${pair.against === 'earlier' && chip('earlier term', 'warn')}${pair.files.map((file) => chip(file, 'plain'))}</span>
<span class="share">${bar(pair.share, 1)}${percentOf(pair.share)}%</span></li>`,
  );
  const body = markup`<p class="quiet">${CAUTION}</p><ul class="pairs">${items}</ul>
${pairs.length > ON_THE_OVERVIEW && markup`<p data-views="overview"><a href="#view=copies">All ${pairs.length} pairs</a></p>`}
${pairs.length > shown.length && markup`<p data-views="copies">The other ${pairs.length - shown.length} are in similar.csv.</p>`}`;
  const none = markup`<p class="passed">No two programs are unusually alike.</p>`;
  return card('copies', 'overview copies', 'Worth a look', pairs.length > 0 ? body : none);
}

/** For the head of a student's page. */
export function pairItem(pair: SimilarPair): Html {
  const name = pair.matches[0].lines
    ? markup`<a href="${placeOfPair(pair)}">${nameOf(pair)}</a>`
    : nameOf(pair);
  return markup`<li><b>Worth a look:</b> ${name} are alike in ${pair.files.join(' and ')}.</li>`;
}

export function pairPage(pair: SimilarPair): Html {
  const names = [pair.first, pair.second];
  const parts = pair.matches.map(({ file, share, lines = [] }) => {
    const sides = lines.map((byFile, side) => {
      const files = Object.entries(byFile).map(([name, marked]) =>
        codeFile(`${names[side]}: ${name}`, pair.works[side].files[name], marked),
      );
      return markup`<div>${files}</div>`;
    });
    return markup`<section class="card"><h3>${file}
<span class="points">${percentOf(share)}% shared</span></h3><div class="sides">${sides}</div></section>`;
  });
  return markup`<header class="card"><h2 tabindex="-1">${nameOf(pair)}</h2>
<p class="quiet">The marked lines are in both, whatever their names, layout and order, and are not
the starter's. ${CAUTION}</p></header>${parts}`;
}
