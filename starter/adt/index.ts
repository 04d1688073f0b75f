// The provided types. Use them, but do not edit them: grading always uses the originals.
export { Card } from './card';
export type { Suit } from './card';
export { Deck } from './deck';
export { Stack } from './stack';
