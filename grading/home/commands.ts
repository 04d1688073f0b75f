import { Command } from 'commander';
import { action, numberFrom, runProgram } from '../commands/program';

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
        ? (await import('./watch')).watch(part ?? options.part)
        : (await import('./practice')).practice({ part, ...options }),
    ),
  );

home.command('watch [part]').action(action(async (part) => (await import('./watch')).watch(part)));

home
  .command('main [file]')
  .action(action(async (file) => (await import('./run-main')).runMain(file)));

home
  .command('demo')
  .option('--seed <number>', 'which recorded game', numberFrom(0, true))
  .action(action(async (options) => (await import('./games')).demo(options)));

home
  .command('play')
  .option('--seed <number>', 'the same seed deals the same game', numberFrom(0, true))
  .action(action(async (options) => (await import('./games')).play(options)));

home.command('docs').action(action(async () => (await import('./docs')).buildDocs()));

home.command('submit').action(action(async () => (await import('./submit')).submit()));

void runProgram(home);
