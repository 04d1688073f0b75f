// States the rules for a student's test file, for the assignment text.
import type { OwnTestsPart } from '../assignment/assignment';
import type { Settings } from '../results/settings';
import { COPY_RULE } from './copies';
import { SIGNS } from './guessing';
import { limitsInWords } from './limits';

export function ownTestsText(
  { file, testedFiles }: OwnTestsPart,
  { copiedTestsCount, limitScale }: Settings,
): string {
  const tested = new Intl.ListFormat('en-GB').format(testedFiles.map((each) => `\`${each}\``));
  return [
    `The tests in \`${file}\` earn points for each of our wrong programs on which one of them fails. ` +
      `Those are wrong versions of ${tested}. ` +
      'A test that fails on a correct program is left out, and so is one that ' +
      `${limitsInWords(limitScale)}. The others still count. A test that has to be stopped catches nothing. ` +
      `A file that guesses earns at most a third of its part. It is taken to guess if ${Object.values(SIGNS).join('; or if ')}.`,
    ...(copiedTestsCount
      ? []
      : [
          `In \`${file}\`, use inputs of your own. ${COPY_RULE} Up to that half they count, as they do when you hit on one by chance.`,
        ]),
  ].join('\n\n');
}
