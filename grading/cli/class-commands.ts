// Declares the commands about a class. Their code is loaded only when they are used.
import type { Command } from 'commander';
import { action } from '../support/command-line';
import { numberFrom } from '../support/number-option';

const append = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addClassCommands(
  war: Command,
  command: (usage: string, description: string) => Command,
): void {
  command(
    'class [input...]',
    'Grade folders or zips of submissions, or LMS downloads, the oldest first.',
  )
    .requiredOption('--out <dir>', 'where results go; run again to add a download or regrade')
    .option('--roster <file>', "a CSV of students, or the LMS's gradebook")
    .option(
      '--adjustments <file>',
      'decisions saved from the report, or a CSV of points and overrides (repeatable)',
      append,
    )
    .option('--marks <file>', 'a filled marking sheet (repeatable)', append)
    .option('--compare <dir>', "an earlier term's work, to look for copies (repeatable)", append)
    .option(
      '--forget <what>',
      "drop a remembered file, or a student's kept files (repeatable)",
      append,
    )
    .option('--replace-grades', 'replace grades that the roster already holds')
    .option(
      '--workers <count>',
      'how many to grade at once (default: one for each core, up to 8)',
      numberFrom(1, true),
    )
    .action(
      action(async (inputs, options) => (await import('./class')).classCommand(inputs, options)),
    );

  // `appeal` shows what is stored, so it takes no settings.
  war
    .command('appeal <class-folder> <student>')
    .description("Show a student's full result and graded files.")
    .option('--files <dir>', 'also copy the files to a new folder, to grade or edit')
    .action(
      action(async (folder, student, { files }: { files?: string }) => {
        console.log((await import('../class/appeal')).appealOf(folder, student, files));
      }),
    );
}
