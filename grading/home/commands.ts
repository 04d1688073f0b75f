// Each of the student's commands gets an npm script in the handout, and is loaded only when used.
import path from 'node:path';
import { Command, Option } from 'commander';
import type { PublicAssignment } from '../assignment/assignment';
import type { Settings } from '../results/settings';
import { action } from '../support/command-line';
import { numberFrom } from '../support/number-option';
import { HOME_TOOLS } from './tools';

export function homeCommands(assignment: PublicAssignment, settings: Settings): Command {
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
      action(async (part, flags) => {
        const options = { part, ...flags };
        if (options.watch) return (await import('./watch')).watch(options.part);
        if (options.format) return (await import('./host')).gradeForHost(options);
        return (await import('./practice')).practice(options);
      }),
    );

  home
    .command('watch [part]')
    .action(action(async (part) => (await import('./watch')).watch(part)));

  home
    .command('main [file]')
    .action(action(async (file) => (await import('./run-main')).runMain(file)));

  const { ownTests, parts } = assignment;
  const isKept = ({ id }: { id: string }): boolean => !settings.dropParts.includes(id);
  const tested = parts.filter(({ file }) => ownTests?.testedFiles.includes(file));
  if (ownTests && isKept(ownTests) && tested.some(isKept)) {
    home
      .command('strength [rule]')
      .action(action(async (rule) => (await import('./strength')).showStrength(rule)));
  }

  assignment.addHomeCommands?.(home, HOME_TOOLS, settings);

  home
    .command('debug [words...]')
    .allowUnknownOption()
    .action(action(async (words) => (await import('./debug')).debug(words)));

  home
    .command('docs')
    .action(() => console.log(`Open ${path.join('docs', 'index.html')} in a browser.`));

  home.command('submit').action(action(async () => (await import('./submit')).submit()));
  return home;
}
