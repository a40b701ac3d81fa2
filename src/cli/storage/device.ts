import envPaths from 'env-paths';
import { Settings } from '../../core/settings.ts';
import { Store } from '../../core/store.ts';
import { printable } from '../../core/text.ts';
import type { Device } from '../../data/backup.ts';
import { common } from '../../i18n/messages/index.ts';
import { FileArchive } from './file-archive.ts';
import { fileShelf } from './file-shelf.ts';

export function dataFolder(): string {
  return process.env.ZIHIN_HOME || envPaths('zihin', { suffix: '' }).data;
}

export function openDevice(folder = dataFolder()): Device<FileArchive> {
  const store = new Store(fileShelf(folder));
  return {
    store,
    settings: new Settings(store),
    archive: new FileArchive(folder, (problem) => store.report(problem)),
  };
}

export function warnOfProblems(store: Store): void {
  for (const problem of store.problems.peek()) {
    console.error(printable(`zihin: ${common().storage[problem]} (${dataFolder()})`));
  }
}
