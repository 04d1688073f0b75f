// The sandbox process: it serves one student, one request at a time.
import vm from 'node:vm';
import type { Batch, Call, Callee, Reply, Request, TestRun } from '../protocol';
import { isRunaway, limitsOfTest, TEST_FILE } from '../protocol';
import { receive, send } from './pipe';
import { createRealm, learn, type Realm } from './realm';

/** Starting a timeout starts a thread, so quick pieces of work share one for this long. */
const SLICE_MS = 20;
const MAX_REALMS = 16;

/** Does one piece of work for each `next()`, and first announces that piece's CPU limit. */
type Pieces = Generator<{ cpuMs: number; reply?: Reply }, Reply | undefined>;

/** One for each of the student's files, so that one part cannot upset another. */
const realms = new Map<string, Realm>();
const soiled = new Set<string>();

function* runCalls({ calls, spareStops = 0, ...callee }: Batch): Pieces {
  const { entry } = callee;
  let reply: Reply | undefined;
  for (const call of calls) {
    yield { cpuMs: call.cpuMs, reply };
    if (!call.keepState && soiled.delete(entry)) realms.delete(entry);
    reply = runCall(callee, call);
    if (reply.isSoiled) soiled.add(entry);
    if (isRunaway(reply.fault) && (reply.fault!.kind !== 'steps' || spareStops-- === 0)) break;
  }
  return reply;
}

function realmOf(callee: Callee): Realm {
  let realm = realms.get(callee.entry);
  if (!realm) (realm = createRealm()).runtime.serve(JSON.stringify(callee));
  // Edited copies come by the hundred, so only the realms that were used last are kept.
  realms.delete(callee.entry);
  realms.set(callee.entry, realm);
  if (realms.size > MAX_REALMS) realms.delete(realms.keys().next().value!);
  return realm;
}

function runCall(callee: Callee, { input, steps, items, keepState, trial }: Call): Reply {
  const { runtime } = realmOf(callee);
  return JSON.parse(runtime.call(input, steps, items, keepState, trial && JSON.stringify(trial)));
}

function* runTests({ plan, decisive, answers }: TestRun): Pieces {
  // Every run has its own globals, so that a test cannot count how often it has run.
  const { runtime, settle } = createRealm(answers);
  const [cpuAtStart, start] = [cpuMs(), wallMs()];
  // Wall time is looked at first, because it is far cheaper to read.
  const mostMs = TEST_FILE.slowTests * plan.limits.cpuMs;
  const isOverTime = (): boolean => wallMs() - start > mostMs && cpuMs() - cpuAtStart > mostMs;
  const finish = (): Reply => {
    for (;;) {
      settle();
      const reply = runtime.poll();
      if (reply !== '') return JSON.parse(reply);
    }
  };
  yield { cpuMs: plan.limits.cpuMs };
  let reply: Reply = JSON.parse(runtime.loadTests(JSON.stringify(plan)));
  const count = Array.isArray(reply.value) ? reply.value.length : 0;
  for (let index = 0; index < count; index++) {
    if (isOverTime()) break;
    yield { cpuMs: limitsOfTest(plan, index).cpuMs, reply };
    runtime.startTest(index);
    reply = finish();
    if (decisive.length > 0 ? reply.fault && decisive.includes(index) : isRunaway(reply.fault))
      break;
  }
  return reply;
}

const timed = new vm.Script('slice()');
const scope = globalThis as { slice?: () => void };

/** Not `performance`, which takes milliseconds to load. */
function wallMs(): number {
  return process.uptime() * 1000;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function serve({ work, wallTimeFactor, reportsEachReply }: Request): void {
  const pieces = 'calls' in work ? runCalls(work) : runTests(work.tests);
  const cpuAtStart = cpuMs();
  let cpuAtSlice = cpuAtStart;
  let next = pieces.next();
  while (!next.done) {
    const limit = next.value.cpuMs;
    const replies: Reply[] = [];
    const sliceEnd = wallMs() + (reportsEachReply ? 0 : SLICE_MS);
    scope.slice = () => {
      do {
        next = pieces.next();
        replies.push(next.done ? next.value! : next.value.reply!);
      } while (!next.done && next.value.cpuMs === limit && wallMs() < sliceEnd);
    };
    try {
      timed.runInThisContext({ timeout: Math.ceil(limit * 1.25 * wallTimeFactor + SLICE_MS) });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      return send({ replies, end: cpuMs() - cpuAtSlice < limit ? 'starved' : 'timeout' });
    }
    cpuAtSlice = cpuMs();
    send(
      next.done
        ? { replies, end: 'done', cpuMs: cpuAtSlice - cpuAtStart }
        : { replies, nextLimitMs: next.value.cpuMs },
    );
  }
}

// Says that the process has started.
send({ replies: [], end: 'done' });
for (;;) {
  const request: Request = JSON.parse(receive().toString());
  learn(request);
  serve(request);
}
