// The rules of Part 1 are written here a second time, so that the properties can compare with them.
import type { Card } from '../../starter/adt';

type Fields = Record<string, unknown>;

export function playSimpleWar(deck: Card[]): { rounds: { played: Fields; sizes: Fields }[]; winner: string } {
  const player = deck.filter((_, index) => index % 2 === 0);
  const computer = deck.filter((_, index) => index % 2 === 1);
  const won = { player: 0, computer: 0 };
  const rounds = [];
  let table = 0;
  while (computer.length > 0) {
    const [playerCard, computerCard] = [player.pop()!, computer.pop()!];
    const takenBy = sideWithMore(playerCard.value, computerCard.value);
    table += 2;
    if (takenBy) {
      won[takenBy] += table;
      table = 0;
    }
    rounds.push({
      played: { playerCard, computerCard, takenBy: takenBy ?? 'nobody' },
      sizes: {
        playerDraw: player.length,
        computerDraw: computer.length,
        playerWinning: won.player,
        computerWinning: won.computer,
        table,
      },
    });
  }
  return { rounds, winner: sideWithMore(player.length + won.player, won.computer) ?? 'draw' };
}

function sideWithMore(player: number, computer: number): 'player' | 'computer' | undefined {
  if (player === computer) return undefined;
  return player > computer ? 'player' : 'computer';
}
