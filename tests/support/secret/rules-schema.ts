import type { RulesSchema } from '../../../grading/authoring';
import { SPOILS_ORDERS, WINNING_CARDS } from '../variant';

export const rulesSchema: RulesSchema = (z) =>
  z
    .strictObject({
      warCards: z
        .int()
        .min(1)
        .max(5)
        .describe('The cards that each player adds in a war (W6, W7). The default is 3.'),
      battleLimit: z
        .int()
        .min(100)
        .max(2000)
        .describe('The battle after which the game is a draw (W9). The default is 1000.'),
      winningCard: z
        .enum(WINNING_CARDS)
        .describe('Which card wins a battle (W1, W4). The default is "high".'),
      spoilsOrder: z
        .enum(SPOILS_ORDERS)
        .describe(
          'How the spoils go under the pile (W5): "as-laid" (the default), "reversed" (last laid ' +
            'first) or "winner-first" (the cards that the winner laid, and then the loser\'s).',
        ),
    })
    .partial();
