// Zihin's files may hold children's names and photos, so only their owner may read them.
import { chmodSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;
const GROUP_AND_OTHERS = 0o077;
/** Marks a folder that is everyone's, such as /tmp. */
const STICKY = 0o1000;

/** The names that Zihin gives its own files, from the data folder. */
export const OWN_FILE =
  /^(players([\\/].*)?|(history|packs|set-aside)\.jsonl|birIslem\.\w+|zihin\.(?!json$|csv$).*)$/i;

export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
}

/** For a data folder that is already there. `ZIHIN_HOME` may name one with other uses, which is then left open. */
export function closeToOthers(folder: string): void {
  try {
    const { mode } = statSync(folder);
    if (!(mode & GROUP_AND_OTHERS)) return;
    const names = readdirSync(folder);
    const own = names.filter((name) => OWN_FILE.test(name));
    const paths = own.map((name) => join(folder, name));
    if (own.length === names.length && !(mode & STICKY)) paths.unshift(folder);
    for (const path of paths) chmodSync(path, statSync(path).mode & PRIVATE_FOLDER);
  } catch {
    // It is not there yet, is someone else's, or is on a disk that has no modes.
  }
}
