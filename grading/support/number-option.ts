import { InvalidArgumentError } from 'commander';

export function numberFrom(least: number, isWhole = false): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= least && (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value)))
      return value;
    throw new InvalidArgumentError(`Give a ${isWhole ? 'whole ' : ''}number, ${least} or more.`);
  };
}
