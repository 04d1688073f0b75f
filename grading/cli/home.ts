import { Command } from 'commander';
import { action, numberFrom, runProgram } from '../support/command-line';

const home = new Command('npm run').exitOverride();

home
  .command('test [part]')
  .option('--part <part>', 'only this part')
  .option('--watch', 'run again on every save')
  .option('--json', 'print the result as JSON')
  .option('--min-score <points>', 'exit with 1 below this score', numberFrom(0))
  .option('--github', 'also write a job summary and annotations')
  .action(
    action(async (part, options) =>
      options.watch
        ? (await import('../home/watch')).watch(part ?? options.part)
        : (await import('../home/practice')).practice({ part, ...options }),
    ),
  );

home
  .command('watch [part]')
  .action(action(async (part) => (await import('../home/watch')).watch(part)));

home
  .command('main [file]')
  .action(action(async (file) => (await import('../home/run-main')).runMain(file)));

home
  .command('demo')
  .option('--seed <number>', 'which recorded game', numberFrom(0, true))
  .action(action(async (options) => (await import('../home/games')).demo(options)));

home
  .command('play')
  .option('--seed <number>', 'the same seed deals the same game', numberFrom(0, true))
  .action(action(async (options) => (await import('../home/games')).play(options)));

home.command('docs').action(action(async () => (await import('../home/docs')).buildDocs()));

home.command('submit').action(action(async () => (await import('../home/submit')).submit()));

void runProgram(home);
