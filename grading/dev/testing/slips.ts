// Mistakes made by editing real code, so they owe nothing to the catalogue's model.
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../support/paths';

export const source = (file: string): string => readFileSync(fromRoot(file), 'utf8');

export const WAR = source('tests/support/secret/designs/pseudocode/war.ts');
export const SIMPLE_WAR = source('solution/simple-war.ts');

export type Slip = [name: string, rule: string, from: string | RegExp, to: string];

export function edit(code: string, from: string | RegExp, to: string): string {
  const edited = code.replace(from, to);
  if (edited === code) throw new Error(`There is no ${from} to replace.`);
  return edited;
}

const LIMIT = /War\.battles === 1000/g;
const IN_BATTLE = /(if \(War.battles === 1000\) return 0;)([^]*?)(const cardA)/;

export const NO_LIMIT: Slip = ['no limit', 'W9', LIMIT, 'War.battles < 0'];

export const WAR_SLIPS: Slip[] = [
  ['deals B first', 'W2', /=== 0\);([^]*?)=== 1\);/, '=== 1);$1=== 0);'],
  [
    'deals halves',
    'W2',
    /index % 2 === 0([^]*?)index % 2 === 1/,
    'index < deck.length / 2$1index >= deck.length / 2',
  ],
  ['deals onto stacks', 'W2', /(% 2 === [01]\))/g, '$1.reverse()'],
  ['drops the odd card', 'W2', 'index % 2 === 0', 'index % 2 === 0 && index + 1 < deck.length'],
  ['zero is no card', 'W1', /War\.([ab])\.length === 0/g, '!War.$1[0]'],
  ['compares as text', 'W1', 'cardA > cardB', '`${cardA}` > `${cardB}`'],
  ['empty checks A first', 'W3', /if \(War.a.length === 0 &&.*/, ''],
  [
    'winner card first',
    'W5',
    'push(cardA, cardB)',
    'push(Math.max(cardA, cardB), Math.min(cardA, cardB))',
  ],
  ['spoils on top', 'W5', '.push(...War.spoils)', '.unshift(...War.spoils)'],
  ['spoils reversed', 'W5', '...War.spoils)', '...War.spoils.reverse())'],
  [
    'war interleaved',
    'W6',
    /War.spoils.push\(...War.a.splice.*\n.*/,
    'for (let i = 0; i < 3; i++) War.spoils.push(War.a.shift()!, War.b.shift()!);',
  ],
  ['war of one card', 'W6', /\b3\b/g, '1'],
  ['war cards lost', 'W6', /War.spoils.push\(...(War.[ab].splice\(0, 3\))\)/g, '$1'],
  ['war needs four', 'W7', /< 3/g, '< 4'],
  ['short war checks A first', 'W7', /if \(War.a.length < 3 &&.*/, ''],
  [
    'short war goes to more cards',
    'W7',
    /(War.b.length < 3\)) return 0/,
    '$1 return Math.sign(War.a.length - War.b.length)',
  ],
  ['skips war battles', 'W8', 'War.battles += 1', 'if (War.spoils.length === 2) War.battles += 1'],
  ['limit 999', 'W9', LIMIT, 'War.battles === 999'],
  ['limit 1001', 'W9', LIMIT, 'War.battles > 1000'],
  ['empty before limit', 'W9', IN_BATTLE, '$2$1$3'],
  ['short war before limit', 'W9', /(static war\(\).*\n).*/, '$1'],
  [
    'takes cards from the deck',
    'W10',
    'War.spoils = [];',
    'War.spoils = (deck as number[]).splice(0).slice(0, 0);',
  ],
  ['keeps the spoils', 'W10', 'War.spoils = [];', 'War.spoils ??= [];'],
  ['keeps the count', 'W10', 'War.battles = 0;', 'War.battles ??= 0;'],
];

export const SIMPLE_WAR_SLIPS: Slip[] = [
  ['deals in pairs', 'S2', 'if (!deck.isEmpty())', 'if (deck.size() >= 0)'],
  ['tie goes to the player', 'S5', 'playerCard.value >', 'playerCard.value >='],
  ['over when both are empty', 'S7', 'isEmpty() ||', 'isEmpty() &&'],
  ['no check for the end', 'S7', 'if (this.isOver())', 'if (this.table.size() < 0)'],
  ['forgets the draw pile', 'S8', 'this.playerDraw.size() + ', ''],
  ['never a draw', 'S8', 'playerTotal === computerTotal', 'playerTotal < 0'],
];
