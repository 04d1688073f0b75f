import { strengthOf } from '../own-tests/strength';
import { inUtc } from '../run/time-zone';
import { printable } from '../support/printable';
import { homeGrader } from './grader';
import { HOME_TOOLS } from './tools';

/** With a `rule`, only the missed changes under that rule are shown. */
export async function showStrength(rule?: string): Promise<void> {
  const { report } = await HOME_TOOLS.withCode(undefined, (code) =>
    inUtc(() => strengthOf(homeGrader(), code, rule)),
  );
  console.log(printable(report));
}
