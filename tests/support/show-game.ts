import { once } from 'node:events';
import { printable } from '../../grading/authoring';
import type { Playback } from './playback';

const PROMPT = 'Press any key for the next round, or q to quit.';
/** The game ends on q, Ctrl-C or Ctrl-D. */
const QUIT = ['q', 'Q', '\u0003', '\u0004'];

async function wantsMore(): Promise<boolean> {
  process.stdin.setRawMode(true).resume();
  process.stderr.write(PROMPT);
  const [key] = await once(process.stdin, 'data');
  process.stdin.setRawMode(false).pause();
  process.stderr.write(`\r${' '.repeat(PROMPT.length)}\r`);
  return !QUIT.includes(`${key}`);
}

/** In a terminal each round waits for a key. Anywhere else the game runs straight through. */
export async function showGame({ seed, screens, ending }: Playback): Promise<void> {
  console.log(`Simple War, seed ${seed}\n`);
  for (const [round, screen] of screens.entries()) {
    if (round > 0 && process.stdin.isTTY && !(await wantsMore())) return;
    console.log(`${printable(screen)}\n`);
  }
  console.log(printable(ending));
}
