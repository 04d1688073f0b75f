import { cpuMs } from './meter';
import { type SyntaxProblem, type Transpiled, type Treatment, transpile } from './transpile';

/** For one part's file and all that it imports. */
const MAX_CPU_MS = 4000;
const OUT_OF_TIME = {
  syntaxError: 'The files before it took too long. Import fewer, or smaller ones.',
  line: 1,
  isWholeFile: true,
};

export type Compile = typeof transpile;

/** Compiles each of one student's files once, however many programs import it. */
export class Compiler {
  private readonly known = new Map<string, { source: string; made: Transpiled | SyntaxProblem }>();
  private readonly hopeless = new Map<string, SyntaxProblem>();

  /** Whether the compiler has already given up on this text, and should not be shown it again. */
  gaveUpOn(text: string): boolean {
    return this.hopeless.has(text);
  }

  /** Compiles the files of one program, within a time limit for them all. */
  forOneProgram(): Compile {
    const deadline = cpuMs() + MAX_CPU_MS;
    return (file: string, source: string, treatment: Treatment) => {
      const key = `${treatment} ${file}`;
      if (this.known.get(key)?.source !== source) {
        if (cpuMs() > deadline) return OUT_OF_TIME;
        const made = this.hopeless.get(source) ?? transpile(file, source, treatment);
        if ('isWholeFile' in made) this.hopeless.set(source, made);
        this.known.set(key, { source, made });
      }
      return this.known.get(key)!.made;
    };
  }
}
