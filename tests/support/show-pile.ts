/** The first few cards of a pile, top first. */
export function showPile(cards: readonly unknown[], most: number, size = cards.length): string {
  if (size === 0) return '-';
  const shown = cards.slice(0, most).join(' ');
  return size > most + 1 ? `${shown} +${size - most}` : cards.join(' ');
}
