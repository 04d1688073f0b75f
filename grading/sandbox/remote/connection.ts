// A connection is one side of a session. The sides take turns: while one waits for a reply, it
// answers requests.
import { newHandle, type Operations } from './handles';
import { type Message, toJson } from './message';
import type { Names } from './names';
import { ObjectTable } from './object-table';

const { parse } = JSON;

export interface Side {
  names: Names;
  /** The other side may do these things to the objects that this side has lent it. */
  onObjects: Operations;
  /** These operations are not on an object. */
  others?: Operations;
  /** Sends a message, and waits for the other side's next one. */
  exchange(message: string): string;
  beforeRequest?(operands: unknown[]): void;
  /** This is called with each message that arrives. */
  received?(message: Message): void;
  /** Gives the other fields of each message that leaves. */
  sending?(): Partial<Message>;
  /** Gives what the other side is told when an operation throws. */
  thrown?(error: unknown): unknown;
}

/** The other side's code was stopped by the grader. */
export class Stopped extends Error {}

export class Connection {
  private readonly table: ObjectTable;

  constructor(private readonly side: Side) {
    this.table = new ObjectTable(side.names, (isFunction) => newHandle(isFunction, this.request));
  }

  readonly request = (op: string, ...operands: unknown[]): unknown => {
    this.side.beforeRequest?.(operands);
    let outgoing = toJson({ op, ...this.table.write(operands), ...this.side.sending?.() });
    for (;;) {
      const message: Message = parse(this.side.exchange(outgoing));
      if (message.op) {
        outgoing = this.answer(message);
        continue;
      }
      const [value] = this.table.read(message);
      this.side.received?.(message);
      if (message.stopped) throw new Stopped(`The code was stopped (${message.stopped}).`);
      if (message.threw) throw value;
      return value;
    }
  };

  /** Carries out a request, and gives the reply. */
  answer(request: Message): string {
    let value: unknown;
    let threw: true | undefined;
    try {
      const operands = this.table.read(request) as never[];
      this.side.received?.(request);
      value = this.operationFor(request.op!, operands[0])(...operands);
    } catch (error) {
      [value, threw] = [this.side.thrown ? this.side.thrown(error) : error, true];
    }
    const more = this.side.sending?.();
    const { values, objects } = this.table.write([more?.stopped ? null : value]);
    return toJson({ values, stopped: more?.stopped, objects, threw, ...more });
  }

  private operationFor(op: string, target: unknown): Operations[string] {
    const { onObjects, others = {} } = this.side;
    if (Object.hasOwn(others, op)) return others[op];
    if (Object.hasOwn(onObjects, op) && this.table.isLent(target)) return onObjects[op];
    throw new TypeError('That value is not an object or a function.');
  }
}
