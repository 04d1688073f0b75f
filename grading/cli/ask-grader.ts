import { spawnSync } from 'node:child_process';
import { fromRoot } from '../support/paths';
import type { Reply, Request } from './outcomes';

/** Runs the grader in a process of its own, since Jest's runner cannot be started inside Jest. */
export function askGrader(request: Request): Reply {
  const script = [
    '--require',
    fromRoot('grading/bin/register.js'),
    fromRoot('grading/cli/outcomes.ts'),
  ];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...script, JSON.stringify(request)],
    {
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
