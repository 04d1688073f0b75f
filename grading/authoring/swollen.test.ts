import { expect, test } from '@jest/globals';
import { gives, WAR } from '../../tests/public/war/game';
import { doing, sandboxed } from '../dev/testing/sandboxed';
import { Judge } from './judge';

const judge = new Judge(WAR, { explain: () => undefined } as never);
const [LIGHT, HEAVY] = [gives([2], 1), gives([400], 1)];

test.each([
  ['a spread', 'pile.push(...[...pile].slice(-50), i)'],
  ['concat', 'pile = pile.concat([i, i])'],
])('piles that swell through %s are graded in full, and left out of feedback', (_, grow) => {
  const war = doing(`let pile = []; for (let i = 0; i < deck[0]; i++) ${grow}; return 1;`);
  return sandboxed({ 'war.ts': war }, async (code) => {
    const observed = async (asked) =>
      judge.observe(asked, (await judge.ask(code.edited({}), [asked.probe], true))[0]);
    expect([await observed(LIGHT), await observed(HEAVY)]).toMatchObject([
      [{ got: LIGHT.expected }],
      [],
    ]);
    await judge.runAhead(code, [LIGHT.probe, HEAVY.probe]);
    await judge.expectRight(code, [LIGHT, HEAVY]);
    expect(judge.findingsOf(code).swollen).toBe(1);
  });
});
