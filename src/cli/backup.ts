import { existsSync } from 'node:fs';
import { readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { exportBackup, mergeBackup, readBackup } from '../data/backup.ts';
import { describeBackupProblem, describeExport, describeImport } from '../data/backup-messages.ts';
import { historyCsv } from '../data/csv.ts';
import { NAME_KEY } from '../games/numbers/scores/leaderboard.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import { blame } from './file-error.ts';
import { t } from './messages/index.ts';
import { dataFolder, openDevice, warnOfProblems } from './storage/device.ts';

/** A name that ends in `.csv` gets the history as a table; any other gets the whole backup. */
export async function exportTo(path: string): Promise<void> {
  const device = openDevice();
  if (await isOwnFile(path)) throw new BadInput(t().ownFile(path));
  const asCsv = async (): Promise<{ text: string; rounds: number }> => {
    const { rounds } = await device.archive.read();
    return { text: historyCsv(rounds, device.store.readText(NAME_KEY)), rounds: rounds.length };
  };
  const { text, rounds } = await (/\.csv$/i.test(path) ? asCsv() : exportBackup(device)).catch(
    blame(dataFolder()),
  );
  await writeFile(path, text).catch(blame(path));
  console.log(describeExport(rounds));
  warnOfProblems(device.store);
}

export async function importFrom(path: string): Promise<void> {
  const backup = await stat(path)
    .then(({ size }) => readBackup(size, () => readFile(path)))
    .catch(blame(path));
  if (!backup.ok) throw new BadInput(`${path}: ${describeBackupProblem(backup.reason)}`);
  const device = openDevice();
  console.log(describeImport(await mergeBackup(device, backup.value).catch(blame(dataFolder()))));
  warnOfProblems(device.store);
}

async function isOwnFile(path: string): Promise<boolean> {
  if (!existsSync(path) || !existsSync(dataFolder())) return false;
  const inside = dirname(await realpath(path)) === (await realpath(dataFolder()));
  return inside && /(\.jsonl|birIslem\.\w+)$/.test(path);
}
