// This file says what the harness cannot read off the folders. Students get it too.
import type { AssignmentOptions } from '../grading/authoring';
import { capOnGuessing } from './support/guessing';
import { addPlayAndDemo } from './support/play';
import { explainSimpleWar } from './support/watching/explain-simple-war';
import { explainWar } from './support/watching/explain-war';
import { outlineGame } from './support/watching/right-game';
import { addTrace } from './support/watching/trace';

/** The calls for a deck of 100 cards take about this many characters to send. */
const LONG_DECK_CHARACTERS = 400;

export const ASSIGNMENT: AssignmentOptions = {
  title: 'War',
  // Each game starts from a fresh load, so that leftover state fails only the test that is about
  // it.
  parts: [
    {
      id: 'simple-war',
      title: 'Part 1: Simple War',
      file: 'simple-war.ts',
      reloads: true,
      takingMethods: ['deal', 'draw'],
      explain: explainSimpleWar,
    },
    {
      id: 'war',
      title: 'Part 2: War',
      file: 'war.ts',
      reloads: true,
      takingMethods: ['deal', 'draw'],
      timeLimit: (characters) => (characters < LONG_DECK_CHARACTERS ? 3 : 15),
      // A pile of six times the longest deck can only come from cards that are handed out twice.
      longestArray: 50_000,
      ignoresSignOfZero: true,
      cap: capOnGuessing,
      explain: explainWar,
    },
  ],
  ownTests: {
    title: 'Part 3: Your own tests',
    tested: { 'war.ts': ['War.findWinner'] },
    rules: { counts: 'T1', earns: 'T2' },
    explain: outlineGame,
  },
  addHomeCommands(home, tools, settings) {
    addPlayAndDemo(home, tools, settings);
    if (!settings.dropParts.includes('war')) addTrace(home, tools);
  },
  topics: {
    S1: 'card values',
    S2: 'the deal',
    S3: 'the winning piles',
    S4: 'a round',
    S5: 'ties',
    S6: 'cards left on the table',
    S7: 'the end of the game',
    S8: 'the winner',
    W1: 'card values and results',
    W2: 'the deal',
    W3: 'running out of cards',
    W4: 'a battle',
    W5: 'where the spoils go',
    W6: 'a war',
    W7: 'too few cards for a war',
    W8: 'counting battles',
    W9: 'the battle limit',
    W10: 'leaving nothing behind',
  },
};
