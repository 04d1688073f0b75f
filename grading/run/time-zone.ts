/** The sandbox's time zone is UTC, so a test has to make and read its dates in that zone too. */
export async function inUtc<T>(work: () => Promise<T>): Promise<T> {
  const { TZ } = process.env;
  process.env.TZ = 'UTC';
  try {
    return await work();
  } finally {
    if (TZ === undefined) delete process.env.TZ;
    else process.env.TZ = TZ;
  }
}
