// The commands about a class. Their bodies are loaded only when they are used.
import type { Command } from 'commander';
import { action } from '../support/command-line';
import { numberFrom } from '../support/number-option';

export function addClassCommands(command: (usage: string, description: string) => Command): void {
  command('class <input>', 'Grade a folder or zip of submissions, or an LMS download.')
    .requiredOption('--out <dir>', 'where results go; run again to carry on or regrade')
    .option('--roster <file>', 'a CSV of students, a Canvas gradebook or a Moodle worksheet')
    .option('--adjustments <file>', 'a CSV of points added and overrides')
    .option('--replace-grades', 'replace grades that the roster already holds')
    .option(
      '--workers <count>',
      'how many to grade at once (default: one for each core, up to 8)',
      numberFrom(1, true),
    )
    .action(
      action(async (input, options) => (await import('./class')).classCommand(input, options)),
    );
}
