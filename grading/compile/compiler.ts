import type { Emitted } from './emit';
import { cpuMs } from './meter';
import { type SyntaxProblem, transpile } from './transpile';

/** This limit covers one part's file and all that it imports. */
const MAX_CPU_MS = 4000;
const OUT_OF_TIME = {
  syntaxError:
    'The files that were compiled before it took too long. Import fewer files, or smaller ones.',
  line: 1,
  isWholeFile: true,
};

export type Compile = typeof transpile;

/** Compiles each of one student's files once, however many programs import it. */
export class Compiler {
  private readonly known = new Map<string, Emitted | SyntaxProblem>();

  /** Tells whether the compiler has already given up on this text, and should not be given it again. */
  gaveUpOn(text: string): boolean {
    return 'isWholeFile' in (this.known.get(text) ?? {});
  }

  /** Compiles a file and its imports, within a time limit for them all. */
  forOneEntry(): Compile {
    const deadline = cpuMs() + MAX_CPU_MS;
    return (file, source) => {
      const key = file.endsWith('.json') ? `JSON ${source}` : source;
      if (!this.known.has(key)) {
        if (cpuMs() > deadline) return OUT_OF_TIME;
        this.known.set(key, transpile(file, source));
      }
      return this.known.get(key)!;
    };
  }
}
