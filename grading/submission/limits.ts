export const MB = 1024 * 1024;

/** For one submission. A whole handout with its node_modules fits with room to spare. */
export const LIMITS = {
  sourceBytes: 256 * 1024,
  /** The parts' files and the modules that they import. */
  sourceFiles: 100,
  zipBytes: 250 * MB,
  /** Counts only what is unpacked: source files and inner zips. */
  unpackedBytes: 300 * MB,
  entries: 50_000,
  zipDepth: 3,
  folderDepth: 20,
};

/** Why a whole submission cannot be graded, in words for the student. */
export class Unreadable extends Error {}
