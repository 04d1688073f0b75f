import { type Callee, CHEAP_TO_LOAD, type Reply } from '../protocol';
import { watchBuiltIns } from './built-ins';
import { withDefaultExport } from './default-export';
import {
  allowItems,
  allowSteps,
  faultOf,
  halt,
  haltedBy,
  itemsCopied,
  remainingSteps,
} from './guard';
import type { Loader } from './loader';
import { takeOutput } from './output';
import { rewind } from './repeatable';
import { beginTrial } from './trial';
import { encode, parse, plain } from './values';

/** A driver puts every value that comes from the student's code through `plain`. */
export type Driver = (student: never, input: never, plain: (value: unknown) => unknown) => unknown;

const LOADING_STEPS = 50_000_000;

/** Makes calls into one of the student's programs, each as if it were the first. */
export class Caller {
  private loadingCost = 0;
  private isLoaded = false;
  private hasChanged: (() => boolean) | undefined;

  constructor(
    private readonly callee: Callee,
    private readonly loader: Loader,
  ) {}

  /** Takes the fields of a `Call`, and gives its `Reply` as JSON. */
  call(
    input: string | undefined,
    steps: number,
    items = Infinity,
    keepState = false,
    trialJson?: string,
  ): string {
    const trial = trialJson && parse(trialJson);
    let reply: Reply;
    let loading = true;
    try {
      rewind();
      if (trial) beginTrial(trial);
      if (this.callee.state === 'anywhere') this.hasChanged ??= watchBuiltIns();
      const { driver, student } = this.load(keepState);
      if (input === undefined) reply = { steps: this.loadingCost };
      else {
        loading = false;
        // What the file prints as it loads is shown once.
        takeOutput();
        allowSteps(steps);
        allowItems(items);
        const value = driver.run(student, parse(input) as never, plain);
        reply = haltedBy() ? { fault: haltedBy() } : { value, steps: steps - remainingSteps() };
      }
    } catch (error) {
      reply = { fault: { ...faultOf(error), loading } };
    }
    return encode({
      value: reply.value,
      fault: reply.fault,
      steps: reply.steps,
      items: itemsCopied() || undefined,
      isSoiled: this.hasChanged?.() || undefined,
      trial,
      output: takeOutput(),
    } satisfies Reply);
  }

  private load(keepState: boolean): { driver: { run: Driver }; student: never } {
    const { callee, loader } = this;
    const mayReuse = keepState || this.loadingCost > CHEAP_TO_LOAD;
    const isClean = this.isLoaded && callee.state === 'nowhere';
    if (!mayReuse && isClean) loader.reset();
    else if (!mayReuse) loader.forget(callee.state === 'anywhere');
    this.isLoaded = false;
    allowSteps(LOADING_STEPS);
    allowItems(Infinity);
    // Before the student's code can replace anything that the driver keeps.
    const driver = loader.load(callee.driver) as { run: Driver };
    const student = loader.load(callee.entry);
    if (haltedBy()) halt('steps', '');
    this.isLoaded = true;
    this.loadingCost = Math.max(this.loadingCost, LOADING_STEPS - remainingSteps());
    return { driver, student: withDefaultExport(student) as never };
  }
}
