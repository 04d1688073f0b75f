export const MB = 1024 * 1024;

/** These limits apply to one submission. A whole handout with its node_modules fits easily. */
export const LIMITS = {
  sourceBytes: 256 * 1024,
  /** This counts the parts' files and the modules that they import. */
  sourceFiles: 100,
  zipBytes: 250 * MB,
  /** This counts only what is unpacked, which is source files and inner zips. */
  unpackedBytes: 300 * MB,
  entries: 50_000,
  zipDepth: 3,
  folderDepth: 20,
};

/** The message tells the student why their whole submission cannot be graded. */
export class Unreadable extends Error {}
