import { once } from 'node:events';
import { printable } from '../../grading/authoring';
import type { Playback } from './playback';

const PROMPT = 'Press any key for the next round, or q to quit.';
/** q, Ctrl-C and Ctrl-D. */
const QUIT = ['q', 'Q', '\u0003', '\u0004'];

async function wantsMore(): Promise<boolean> {
  process.stdin.setRawMode(true).resume();
  process.stderr.write(PROMPT);
  const [key] = await once(process.stdin, 'data');
  process.stdin.setRawMode(false).pause();
  process.stderr.write(`\r${' '.repeat(PROMPT.length)}\r`);
  return !QUIT.includes(`${key}`);
}

/** A key for each round in a terminal, and straight through anywhere else. */
export async function showGame({ seed, screens, ending }: Playback): Promise<void> {
  console.log(`Simple War, seed ${seed}\n`);
  for (const [round, screen] of screens.entries()) {
    if (round > 0 && process.stdin.isTTY && !(await wantsMore())) return;
    console.log(`${printable(screen)}\n`);
  }
  console.log(printable(ending));
}
