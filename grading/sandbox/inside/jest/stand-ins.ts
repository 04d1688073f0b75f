// Replaces jest-util, jest-message-util, util and path in the bundle, since they need Node.
export const shared = { format: (...values: unknown[]): string => values.join(' ') };

export const format = (...values: unknown[]): string => shared.format(...values);

export const isPromise = (value: unknown): boolean =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

export const pluralize = (word: string, count: number): string =>
  `${count} ${word}${count === 1 ? '' : 's'}`;

export const convertDescriptorToString = (title: unknown): string =>
  typeof title === 'function' ? title.name : `${title}`;

export const sep = '/';

export class ErrorWithStack extends Error {}

export const formatExecError = (): string => '';
export const formatStackTrace = (): string => '';
export const separateMessageFromStack = (): object => ({ stack: '' });
