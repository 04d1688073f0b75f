// Records a run of a test file on a correct implementation, and works out its runs on others from
// that. Runs are repeatable, so the file is run again only from the first answer that is different.
import type { Answer, Limits } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import { type Exchange, type FileRun, LOADING, runFile, type RunnableFile } from './file-run';
import type { Implementation, Responder } from './implementation';
import { limitsAt, limitsOfWrong } from './limits';

/** Most wrong programs differ early, so a batch starts small and grows. */
const BATCH = { first: 24, most: 1500, characters: 200_000 };

/**
 * Other runs branch off a run at their first different answer, whose place and text are their key.
 */
interface Branch {
  run: FileRun;
  branches: Map<string, Branch>;
}

type IsOver = (run: FileRun, test: number) => boolean;

/**
 * This yields each answer that is not the recorded one, with its place, until a call has to be
 * stopped.
 */
function* differences(
  newResponder: () => Responder,
  exchanges: Exchange[],
  from = 0,
): Iterable<[number, Answer]> {
  let responder: Responder | undefined;
  for (let size = BATCH.first; from < exchanges.length; size = Math.min(2 * size, BATCH.most)) {
    if (!responder) (responder = newResponder()).catchUp(exchanges.slice(0, from));
    let characters = 0;
    const batch = exchanges
      .slice(from, from + size)
      .filter(({ message }, at) => (characters += message.length) < BATCH.characters || at === 0);
    for (const answer of responder.answer(batch)) {
      const { test, answer: recorded } = exchanges[from++];
      if (isStop(answer.message)) responder = undefined;
      // A call that was stopped outside any test has no answer to compare.
      if (answer.message === recorded.message || (test === LOADING && isStop(recorded.message)))
        continue;
      yield [from - 1, answer];
      if (!responder) return;
    }
  }
}

export class RecordedRun {
  readonly run: FileRun;
  readonly limitsOfWrong: Limits;
  /** Runs that end in different ways cannot stand in for each other. */
  private readonly trees = new Map<IsOver | undefined, Branch>();

  constructor(
    private readonly file: RunnableFile,
    correct: Implementation,
    earlier?: FileRun,
  ) {
    this.run = runFile(file, () => correct(limitsAt(file.scale)), { earlier });
    const steps = this.run.exchanges.reduce(
      (most, { answer }) => Math.max(most, answer.steps ?? 0),
      0,
    );
    this.limitsOfWrong = limitsOfWrong(steps, this.run.exchanges.length, file.scale);
  }

  /** The run on another implementation is the recorded one itself if no answer differs. */
  on(other: Implementation, isOver?: IsOver, limits = this.limitsOfWrong): FileRun {
    if (!this.trees.has(isOver)) this.trees.set(isOver, { run: this.run, branches: new Map() });
    let branch = this.trees.get(isOver)!;
    for (let from = 0; ;) {
      const { exchanges } = branch.run;
      const [difference] = differences(() => other(limits), exchanges, from);
      if (!difference) return branch.run;
      const [place, answer] = difference;
      const key = `${place} ${answer.message}`;
      if (!branch.branches.has(key)) {
        const known = [...exchanges.slice(0, place), { ...exchanges[place], answer }];
        const run = runFile(this.file, () => other(limits), { known, isOver, earlier: this.run });
        branch.branches.set(key, { run, branches: new Map() });
        return run;
      }
      [branch, from] = [branch.branches.get(key)!, place + 1];
    }
  }

  /**
   * Another implementation answers these recorded exchanges differently, whether or not a test
   * notices.
   */
  *differencesOf(other: Implementation): Iterable<Exchange> {
    const { exchanges } = this.run;
    for (const [place] of differences(() => other(this.limitsOfWrong), exchanges))
      yield exchanges[place];
  }
}
