import { runCLI } from 'jest';
import type { Submission } from '../submission/submission';
import type { Outcomes } from '../results/outcome';
import type { Result } from '../results/result';
import type { Rubric } from '../results/rubric';
import { score } from '../results/score';
import type { Settings } from '../results/settings';
import { fromRoot } from '../support/paths';
import { type SubmissionSource } from './submission-source';
// Loaded now so that Jest finds it ready, and does not compile it again.
import './environment';
import './quiet-runner';
import { suiteConfig } from './jest-config';

/** Runs Jest in this process. Throws if the suite itself cannot run. */
export async function runSuite(source: SubmissionSource): Promise<void> {
  const config = JSON.stringify({ rootDir: suiteConfig.rootDir, reporters: [], watchman: false });
  const testRunner = fromRoot('grading', 'run', 'quiet-runner.ts');
  // Only a project's options reach the environment as they are, and not as JSON.
  const projects = [{ ...suiteConfig, testRunner, testEnvironmentOptions: { source } }] as never;
  const { results } = await runCLI({ $0: '', _: [], config, projects, runInBand: true }, [
    process.cwd(),
  ]);
  const broken = results.testResults.find((suite) => suite.testExecError);
  if (broken) throw new Error(`The suite could not run: ${broken.testExecError!.message}`);
}

export async function gradeHere(
  rubric: Rubric,
  settings: Settings,
  submission: Submission,
): Promise<Result> {
  let outcomes: Outcomes = {};
  await runSuite({
    settings,
    capacity: 1,
    next: async () => submission,
    finished: (all) => (outcomes = all),
  });
  return score(rubric, outcomes, submission.notes);
}
