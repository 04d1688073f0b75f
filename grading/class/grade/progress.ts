export interface Progress {
  advance(): void;
  stop(): void;
}

/** Shows a bar on a terminal. In a log, it prints a line for each tenth of the class. */
export async function startProgress(total: number): Promise<Progress> {
  if (!process.stderr.isTTY) {
    const step = Math.max(25, Math.ceil(total / 10));
    let done = 0;
    return {
      advance: () => void (++done % step === 0 && console.error(`${done} of ${total} done`)),
      stop() {},
    };
  }
  const { SingleBar, Presets } = await import('cli-progress');
  const bar = new SingleBar(
    {
      format: 'Grading {bar} {value} of {total}, {duration_formatted}',
      stream: process.stderr,
      clearOnComplete: true,
      // Otherwise the bar turns wrapping off, and a kill would leave the terminal that way.
      linewrap: true,
      barsize: 30,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return { advance: () => bar.increment(), stop: () => bar.stop() };
}
