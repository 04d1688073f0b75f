// Reads the meaning of an assignment's file names.
import { posix } from 'node:path';

export const isTestFile = (file: string): boolean => /\.(test|spec)\.ts$/.test(file);

/** No file in a folder called `secret` is handed out. */
export const isHidden = (file: string): boolean => file.split('/').includes('secret');

export const partIdOf = (file: string): string => posix.basename(file).replace(/\.ts$/, '');
