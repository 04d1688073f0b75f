import type { CommandTools } from '../assignment/assignment';
import type { Grader } from '../grade/grader';
import { ownWork } from './project';

/** The grader loads the compiler, so it is loaded only by a command that needs it. */
const grader = async (): Promise<Grader> => (await import('./grader')).homeGrader();

/** An assignment's own commands get these tools at home. */
export const HOME_TOOLS: CommandTools = {
  context: grader,
  async withCode(_, use) {
    const [{ suite, recording }, { files }] = [await grader(), await ownWork()];
    const { Code, newEnvironment } = await import('../run/code');
    const environment = newEnvironment(suite, recording.placeholders);
    try {
      return await use(new Code(files, environment));
    } finally {
      environment.sandbox.end();
    }
  },
};
