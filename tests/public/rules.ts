/** What each rule is about. The assignment text states the rules themselves. */
export const TOPICS: Record<string, string> = {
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
};

export function describeRule(id: string): string {
  return id in TOPICS ? `${id} (${TOPICS[id]})` : id;
}
