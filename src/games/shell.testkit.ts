import { exportBackup } from '../storage/backup/export.ts';
import { mergeBackup } from '../storage/backup/merge.ts';
import { readBackup } from '../storage/backup/read.ts';
import { memoryStorage, testBackends } from '../storage/player.testkit.ts';
import { backupContents, openDevice, ROUND_FORMATS } from './stored.ts';

export function testShell(storage = memoryStorage(), formats = ROUND_FORMATS) {
  return { storage, ...openDevice(testBackends(formats, storage), storage.sets)('first') };
}

/** The file that an export writes, parsed. */
export async function exported(shell) {
  const { value } = await exportBackup(backupContents(shell));
  return JSON.parse(Buffer.concat([...value.chunks()]));
}

export async function imported(shell, file) {
  const text = JSON.stringify(file);
  const contents = backupContents(shell);
  return mergeBackup(contents, (await readBackup(contents, { size: text.length, text: () => [text] })).value);
}
