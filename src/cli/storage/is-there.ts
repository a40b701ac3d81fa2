import { statSync } from 'node:fs';

/** Throws where `existsSync` would say no, as in a folder that may not be read. */
export function isThere(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false }) !== undefined;
}
