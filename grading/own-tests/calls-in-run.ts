// Reads some of a run's exchanges as the calls that the student wrote.
import { type Call, callsIn } from '../run/calls';
import { groupBy } from '../support/group-by';
import { memoize } from '../support/memoize';
import type { Exchange, FileRun } from './file-run';

/** To describe an error or an object, a matcher asks for the name of its class. */
const BY_A_MATCHER = /^(constructor\b|[\w$]+\.prototype\b|[A-Z][\w$]*\.name$)/;

const sessionsIn = memoize(({ exchanges }: FileRun) =>
  groupBy(exchanges, ({ session }) => session),
);

/** Objects are numbered through the whole file, which means nothing to the reader of one test. */
function withPlainNames(calls: Call[]): Call[] {
  const [only, ...others] = calls.flatMap(({ name }) => name ?? []);
  if (!only || others.length > 0) return calls;
  const renamed = (text: string): string => text.replaceAll(only, only.replace(/\d+$/, ''));
  return calls.map((call) => ({
    ...call,
    code: renamed(call.code),
    name: call.name && renamed(call.name),
  }));
}

/** Each session is read from its start, since that is where its objects get their names. */
export function callsAmong(run: FileRun, some: Exchange[]): Call[] {
  const calls = [...groupBy(some, ({ session }) => session)].flatMap(([session, wanted]) => {
    const all = sessionsIn(run).get(session)!;
    const [first, end] = [all.indexOf(wanted[0]), all.indexOf(wanted.at(-1)!) + 1];
    const sent = all.slice(0, end).map(({ message }) => message);
    const answers = all.map(({ answer }) => answer.message);
    return callsIn(sent, answers).filter(({ sentAt }) => sentAt >= first);
  });
  return withPlainNames(calls.filter(({ code }) => !BY_A_MATCHER.test(code)));
}
