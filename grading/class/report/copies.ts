// Writes the list of groups of alike programs, and a page that shows each pair side by side.
import { plural } from '../../support/words';
import type { Group, Member } from '../similar/groups';
import { percentOf, type SimilarPair, type Work } from '../similar/similar';
import { type Html, markup } from './html';
import { addressOf, panel, chip, codeFile, studentLink } from './pieces';

const GROUPS_ON_THE_OVERVIEW = 5;
/** A group with more members than this starts folded, and a student's page links to its list. */
const SMALL_GROUP = 6;
const CAUTION =
  'Alike code is a reason to look, and no proof of copying. It does not say who wrote it first, ' +
  'and it changes no score.';

type Copies = Group<SimilarPair>;
type Copy = Member<SimilarPair>;
/** This maps each student's id to their name. */
export type Names = ReadonlyMap<string, string>;

export const placeOfPair = ({ first, second }: SimilarPair): string =>
  addressOf({ pair: first, with: second });

/** Only the pairs whose lines were marked have a page. */
export const hasPage = ({ matches }: SimilarPair): boolean => matches[0].lines !== undefined;

/** Returns the side of the pair, 0 or 1, that a member's work is on. */
const sideOf = ({ workIndex, closest }: Copy): number => closest.pair.indexOf(workIndex);

/**
 * Returns the ids of the students who sent a member's work. The solution and earlier terms have
 * none.
 */
export function studentsOf(member: Copy): string[] {
  const side = sideOf(member);
  return side === 0 || member.closest.against === 'class'
    ? member.closest.works[side].students
    : [];
}

function nameOf(pair: SimilarPair, side: number, names: Names): string {
  const { students }: Work = pair.works[side];
  if (side === 1 && pair.against !== 'class') {
    return pair.against === 'solution' ? 'the solution' : students[0];
  }
  return students.map((id) => (names.get(id) ? `${names.get(id)} (${id})` : id)).join(' + ');
}

function linksTo(member: Copy, names: Names): Html {
  const links = studentsOf(member).map(
    (id, i) => markup`${i > 0 && ' + '}${studentLink(id, names.get(id))}`,
  );
  if (links.length > 0) return markup`${links}`;
  const { closest } = member;
  return markup`<bdi>${nameOf(closest, 1, names)}</bdi> ${closest.against === 'earlier' && chip('earlier term', 'warn')}`;
}

function comparisonOf(member: Copy, names: Names): Html {
  const { closest, share } = member;
  const text = markup`${percentOf(share)}% shared with <bdi>${nameOf(closest, 1 - sideOf(member), names)}</bdi>`;
  return hasPage(closest) ? markup`<a href="${placeOfPair(closest)}">${text}</a>` : text;
}

export function groupList(groups: Copies[], names: Names): Html {
  const items = groups.map(({ file, members }, i) => {
    const lines = members.map(
      (member) =>
        markup`<li><span>${linksTo(member, names)}</span><span data-views="copies">${comparisonOf(member, names)}</span></li>`,
    );
    return markup`<details class="group" id="group-${i + 1}" data-list ${members.length <= SMALL_GROUP && 'open'} ${i >= GROUPS_ON_THE_OVERVIEW && markup`data-views="copies"`}>
<summary><code>${file}</code> is alike in ${plural(members.length, 'program')}</summary><ul>${lines}</ul></details>`;
  });
  const body = markup`<p class="quiet">${CAUTION} The rarest come first.</p>${items}
<p data-views="overview"><a href="#view=copies">Compare ${groups.length === 1 ? 'them' : `all ${groups.length} groups`}</a></p>`;
  const none = markup`<p class="passed">No two programs are unusually alike.</p>`;
  return panel('copies', 'overview copies', 'Worth a look', groups.length > 0 ? body : none);
}

/** Describes a group on the page of one of its members. `index` is the group's place in the list. */
export function groupItem({ file, members }: Copies, index: number, own: Copy, names: Names): Html {
  const others = members
    .slice(0, SMALL_GROUP + 1)
    .filter((member) => member !== own)
    .slice(0, SMALL_GROUP - 1);
  const more = members.length - 1 - others.length;
  const place = addressOf({ view: 'copies', group: `${index + 1}` });
  const listed = others.map((member, i) => markup`${i > 0 && ', '}${linksTo(member, names)}`);
  return markup`<li class="copy"><b>Worth a look:</b> ${file} is like that of ${listed}${more > 0 && markup` and <a href="${place}">${more} more</a>`}. Side by side: ${comparisonOf(own, names)}.</li>`;
}

export function pairPage(pair: SimilarPair, names: Names): Html {
  const [first, second] = [0, 1].map((side) => nameOf(pair, side, names));
  const parts = pair.matches.map(({ file, share, lines = [] }) => {
    const sides = lines.map((byFile, side) => {
      const files = Object.entries(byFile).map(([name, marked]) =>
        codeFile(`${[first, second][side]}: ${name}`, pair.works[side].files[name], marked),
      );
      return markup`<div>${files}</div>`;
    });
    return markup`<section class="panel"><h3>${file}
<span class="points">${percentOf(share)}% shared</span></h3><div class="sides">${sides}</div></section>`;
  });
  return markup`<header class="panel"><h2 tabindex="-1"><bdi>${first}</bdi> and <bdi>${second}</bdi></h2>
<p class="quiet">The marked lines are in both, whatever their names, layout and order, and are not
the starter's. ${CAUTION}</p></header>${parts}`;
}
