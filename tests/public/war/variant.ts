// The choices that a course makes in Part 2 with the `rules` setting.
import type { RulesSchema } from '../../../grading/authoring';

export const WINNING_CARDS = ['high', 'low'] as const;
export const SPOILS_ORDERS = ['as-laid', 'reversed', 'winner-first'] as const;

export interface Variant {
  warCards: number;
  battleLimit: number;
  winningCard: (typeof WINNING_CARDS)[number];
  spoilsOrder: (typeof SPOILS_ORDERS)[number];
}

/** The lecture's rules. */
export const DEFAULT_VARIANT: Variant = {
  warCards: 3,
  battleLimit: 1000,
  winningCard: 'high',
  spoilsOrder: 'as-laid',
};

const variants = new Map([[JSON.stringify(DEFAULT_VARIANT), DEFAULT_VARIANT]]);

/** Equal rules give the same object, so variants can be compared and used as keys. */
export function variantOf(rules: Partial<Variant> = {}): Variant {
  const variant = { ...DEFAULT_VARIANT, ...rules };
  const key = JSON.stringify(variant);
  if (!variants.has(key)) variants.set(key, variant);
  return variants.get(key)!;
}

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
