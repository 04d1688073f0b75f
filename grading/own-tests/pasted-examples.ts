// Writes the test file of a student who pastes the handout's examples, so that `war check` can
// grade it.
import { type Call, callsIn } from '../run/calls';
import type { Recording } from '../run/recording';
import { sessionsOf } from '../run/run-tests';

/** A call with a callback, or one that is too long to be shown, cannot be written down. */
const IS_NOT_CODE = /…|#\d|\ba function\b|\ban object\b/;
const IS_ASSIGNMENT = /^[^(]* = /;
const LIST_OF_NUMBERS = /\[-?\d+(, -?\d+)*\]/g;

function lineFor({ code, name, answer, threw, value }: Call): string {
  if (threw) return `expect(() => ${code}).toThrow();`;
  if (name) return `const ${name} = ${code};`;
  return value === undefined || IS_ASSIGNMENT.test(code) || IS_NOT_CODE.test(answer!)
    ? `${code};`
    : `expect(${code}).toEqual(${answer});`;
}

/** A later call may depend on one that cannot be written down, so the example ends there. */
function writable(calls: Call[]): Call[] {
  const end = calls.findIndex(({ code }) => IS_NOT_CODE.test(code));
  return end < 0 ? calls : calls.slice(0, end);
}

/** `shift` is added to every number in the lists that the calls are given. */
export function pastedExamples(
  { tests }: Recording,
  tested: Record<string, string[]>,
  shift = 0,
): string {
  const owners = Object.entries(tested).map(([file, names]) => ({
    file,
    names: [...new Set(names.map((name) => name.split('.')[0]))],
  }));
  const imports = owners.map(({ file, names }) => {
    const local = (name: string): string =>
      name === 'default' ? `default as ${file.replace(/\.ts$/, '').replace(/\W/g, '_')}` : name;
    return `import { ${names.map(local).join(', ')} } from './${file.replace(/\.ts$/, '')}';`;
  });
  const shifted = (call: Call): Call => ({
    ...call,
    code: call.code.replace(LIST_OF_NUMBERS, (list) =>
      JSON.stringify(JSON.parse(list).map((each: number) => each + shift)),
    ),
  });
  const bodies = sessionsOf(tests.filter(({ visibility }) => visibility === 'visible'))
    .filter(({ sent }) => owners.some(({ file }) => sent[0]?.includes(JSON.stringify(file))))
    .map(({ sent, answers }) => writable(callsIn(sent, answers)))
    .filter((calls) => calls.length > 0)
    .map((calls) => calls.map(shifted).map(lineFor).join(' '));
  return [
    ...imports,
    ...bodies.map((body, index) => `test('example ${index + 1}', () => { ${body} });`),
  ].join('\n');
}
