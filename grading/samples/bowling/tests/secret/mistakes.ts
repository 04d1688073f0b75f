// Feedback names these mistakes, and students' own tests earn a point for each one that they catch.
// If you delete this file, their tests are tried on small edits of the solution instead.
// The handout holds each `actsAsIf` that a visible test can show, so students can read those.
import type { Mistake } from 'war-harness';

export const MISTAKES: Mistake[] = [
  {
    actsAsIf: 'a spare had no bonus',
    rules: ['B2'],
    replace: 'PINS + third',
    with: 'PINS',
  },
  {
    actsAsIf: "a strike's bonus were the next roll alone",
    rules: ['B3'],
    replace: 'PINS + second + third',
    with: 'PINS + second',
  },
  {
    actsAsIf: 'a game had nine frames',
    rules: ['B1'],
    replace: 'FRAMES = 10',
    with: 'FRAMES = 9',
  },
  {
    actsAsIf: 'a roll could be negative',
    rules: ['B5'],
    replace: ' || pins < 0',
    with: '',
  },
  {
    actsAsIf: 'a roll could be a fraction',
    rules: ['B5'],
    replace: '!Number.isInteger(pins) || ',
    with: '',
  },
];
