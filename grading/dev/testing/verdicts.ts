// This runs Part 2's tests on some programs with no feedback, which is many times quicker than a
// grading. It is a process of its own, because the suite cannot run inside Jest.
import { readFileSync } from 'node:fs';
import { assignmentIn, graderFor } from '../../cli/assignment';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { fromRoot } from '../../support/paths';
import { verdictsOn } from '../bench/mark';

async function main(programs: Record<string, string>): Promise<void> {
  const grader = await graderFor(assignmentIn(fromRoot()), DEFAULT_SETTINGS);
  const verdicts: Record<string, unknown> = {};
  for (const [name, text] of Object.entries(programs))
    verdicts[name] = await verdictsOn(grader, 'war', { files: { 'war.ts': text } });
  console.log(JSON.stringify(verdicts));
  grader.solution.environment.sandbox.end();
}

void main(JSON.parse(readFileSync(process.argv[2], 'utf8')));
