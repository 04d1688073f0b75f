// Sets fast-check up for one run of a test: its seed, its shrinking, and how it reports a failure.
import type fc from 'fast-check';

/** Visible tests are the same at home as on submission, so their seed is no secret. */
export const PUBLIC_SEED = 230;

/** fast-check's own report would show the seed, so a failing property throws this in its place. */
export class PropertyFailure extends Error {
  constructor(
    readonly counterexample: string,
    /** This counts the test's runs of a property, from 0. */
    readonly run: number,
    readonly error: unknown,
  ) {
    super(`The property fails for ${counterexample}.`);
  }
}

export interface PropertyOptions {
  seed: number;
  shrinks: boolean;
  /** This is called before each run of a property. */
  onRun(): void;
}

const inOrder = <Values>(trees: fc.ExecutionTree<Values>[]): fc.ExecutionTree<Values>[] =>
  trees.flatMap((tree) => [tree, ...inOrder(tree.children)]);

// eslint-disable-next-line @typescript-eslint/no-require-imports -- most test files never need it
export const fastCheck = (): typeof fc => require('fast-check');

export function configuredFastCheck({ seed, shrinks, onRun }: PropertyOptions): typeof fc {
  const library = fastCheck();
  let runs = 0;
  library.configureGlobal({
    seed,
    endOnFailure: !shrinks,
    verbose: library.VerbosityLevel.VeryVerbose,
    beforeEach() {
      runs++;
      onRun();
    },
    reporter({ failed, counterexample, errorInstance, executionSummary }) {
      if (!failed) return;
      if (!counterexample) throw new Error('The property skipped too many of its inputs.');
      const all = inOrder(executionSummary);
      const last = all.findLastIndex(({ status }) => status === library.ExecutionStatus.Failure);
      const values = (counterexample as unknown[]).map((value) => library.stringify(value));
      throw new PropertyFailure(values.join(', '), runs - all.length + last, errorInstance);
    },
  });
  return library;
}
