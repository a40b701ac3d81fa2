import { PictureSets } from '../pictures/picture-sets.ts';
import { exportBackup } from '../storage/backup/export.ts';
import { mergeBackup } from '../storage/backup/merge.ts';
import { readBackup } from '../storage/backup/read.ts';
import { memoryStorage, testPlayer } from '../storage/player.testkit.ts';
import { backupContents, ROUND_FORMATS } from './stored.ts';

export function testShell(storage = memoryStorage(), formats = ROUND_FORMATS) {
  const player = testPlayer(formats, storage);
  return { ...player, pictureSets: new PictureSets(storage.sets, player.problems) };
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
