import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { backupContents } from '../games/stored.ts';
import { describeBackupProblem, describeImport } from '../storage/backup/describe.ts';
import { mergeBackup } from '../storage/backup/merge.ts';
import { readBackup } from '../storage/backup/read.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import { decode } from './decode.ts';
import { blame } from './file-error.ts';
import { dataFolder, openPlayerCalled, openShell, warnOfProblems } from './storage/open.ts';

export async function importFrom(path: string, player: string | undefined): Promise<void> {
  const text = (): AsyncIterable<string> => decode(createReadStream(path), { unicodeOnly: true });
  const backup = await stat(path)
    .then(({ size }) => readBackup(backupContents(openShell()), { size, text }))
    .catch(blame(path));
  if (!backup.ok) throw new BadInput(`${path}: ${describeBackupProblem(backup.reason)}`);
  const shell = openPlayerCalled(player);
  const imported = await mergeBackup(backupContents(shell), backup.value);
  if (imported.stopped) throw new BadInput(`${dataFolder()}: ${describeImport(imported)}`);
  console.log(describeImport(imported));
  warnOfProblems(shell);
}
