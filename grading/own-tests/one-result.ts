// A test can pack any number of the solution's results into the message of its failure, and
// feedback on submission must not hand those over.
import type { Call } from '../run/calls';

const COMPARED = /^(Expected|Received)(?: [a-z]+)?: +(?:not |[<>]=? )?(.*)/;
const MATCHER = /^Error: (expect\([a-z]*\)(\.[a-zA-Z]+){1,3}\([a-z]*\))/;
/** In these messages of JavaScript's, only a name from the file varies. */
const SLIP =
  /^(?:Reference|Type)Error: (?:(.+) is not (?:defined|iterable|a function|a constructor)|Cannot (?:read properties of (?:undefined|null) \(reading '(.+)'\)|access '(.+)' before initialization))$/;

/**
 * This keeps the lines that come from the file's text, or that hold no more than the last call's
 * result.
 */
export function withOneResult(message: string, source: string, last?: Call): string[] {
  const [first, ...others] = message.split('\n');
  const isSmall = (value: string): boolean =>
    value.length <= (last?.answer?.length ?? 0) + 1 ||
    /^(true|false|null|undefined|NaN)$/.test(value) ||
    source.includes(value.replace(/^"(.*)"$/, '$1'));
  const compared = others.filter((line) => COMPARED.test(line)).slice(0, 2);
  const shown = compared.filter((line) => isSmall(COMPARED.exec(line)![2]));
  if (shown.length === 2) return shown;
  const words = SLIP.exec(first)
    ?.slice(1)
    .find(Boolean)
    ?.match(/[\w$]+/g) ?? [first.replace(/^\w+: /, '')];
  const isFromFile = words.every((word) => source.includes(word) || /^\w+_\d$|^0$/.test(word));
  if (isFromFile || first === 'The property returned false.') return [first];
  const matcher = MATCHER.exec(first)?.[1];
  return matcher ? [`${matcher} fails.`, ...shown] : [];
}
