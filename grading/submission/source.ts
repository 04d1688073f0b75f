import { decode } from '../support/decode';
import { LIMITS } from './limits';
import type { Entry } from './list/entry';

/** This holds a file's text, or else a remark on why it has none. */
export interface Source {
  path: string;
  text?: string;
  remark?: string;
}

export function readSource(entry: Entry): Source {
  const { path } = entry;
  const leftOut = (why: string): Source => ({ path, remark: `${path} was left out: ${why}.` });
  if (entry.isLink) return leftOut('it is a link, so send the file itself');
  if (entry.size > LIMITS.sourceBytes) {
    return leftOut(`it is over the limit of ${LIMITS.sourceBytes / 1024} KB for a source file`);
  }
  const decoded = decode(entry.read());
  if (decoded === undefined) return leftOut('it is not plain text, so save it from a code editor');
  const remark =
    decoded.encoding === 'UTF-8' ? undefined : `${path} was read as ${decoded.encoding}.`;
  return { path, text: decoded.text.replace(/\r\n?/g, '\n'), remark };
}
