// A course makes these choices in Part 2 with the `rules` setting.

export const WINNING_CARDS = ['high', 'low'] as const;
export const SPOILS_ORDERS = ['as-laid', 'reversed', 'winner-first'] as const;

export interface Variant {
  warCards: number;
  battleLimit: number;
  winningCard: (typeof WINNING_CARDS)[number];
  spoilsOrder: (typeof SPOILS_ORDERS)[number];
}

/** These are the lecture's rules. */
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
