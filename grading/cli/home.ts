import path from 'node:path';
import { Command, Option } from 'commander';
import { ASSIGNMENT } from '../../tests/public/at-home';
import { homeTools } from '../home/project';
import { action, runProgram } from '../support/command-line';
import { numberFrom } from '../support/number-option';

const home = new Command('npm run').exitOverride();

home
  .command('test [part]')
  .option('--part <part>', 'only this part')
  .option('--watch', 'run again on every save')
  .option('--all', 'list every test')
  .option('--json', 'print the result as JSON')
  .option('--min-score <points>', 'exit with 1 below this score', numberFrom(0))
  .option('--github', 'also write a job summary and annotations')
  .addOption(
    new Option('--format <format>', 'print the result for a host').choices(['classroom50']),
  )
  .option('--submission <dir>', 'with --format, grade this folder in place of the project')
  .action(
    action(async (part, options) => {
      if (options.watch)
        return (await import('../home/watch')).watch(ASSIGNMENT, part ?? options.part);
      if (options.format)
        return (await import('./home-host')).gradeForHost(ASSIGNMENT, { part, ...options });
      return (await import('../home/practice')).practice(ASSIGNMENT, { part, ...options });
    }),
  );

home
  .command('watch [part]')
  .action(action(async (part) => (await import('../home/watch')).watch(ASSIGNMENT, part)));

home
  .command('main [file]')
  .action(action(async (file) => (await import('../home/run-main')).runMain(ASSIGNMENT, file)));

ASSIGNMENT.addCommands?.(home, homeTools(ASSIGNMENT));

home
  .command('debug [words...]')
  .allowUnknownOption()
  .action(action(async (words) => (await import('../home/debug')).debug(words)));

home
  .command('docs')
  .action(() => console.log(`Open ${path.join('docs', 'index.html')} in a browser.`));

home
  .command('submit')
  .action(action(async () => (await import('../home/submit')).submit(ASSIGNMENT)));

void runProgram(home);
