import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { quoted } from '../core/text.ts';
import { formatList } from '../i18n/format.ts';
import { describeBackupProblem, describeImport } from '../storage/backup/describe.ts';
import { mergeBackup } from '../storage/backup/merge.ts';
import { type Guest, isSomeone, recognise, seated } from '../storage/backup/players.ts';
import { readBackup } from '../storage/backup/read.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import { decode } from './decode.ts';
import { blame } from './file-error.ts';
import { t } from './messages/index.ts';
import { dataFolder, openPlayerCalled, openShell, warnOfProblems } from './storage/open.ts';

export async function importFrom(path: string, player: string | undefined): Promise<void> {
  const text = (): AsyncIterable<string> => decode(createReadStream(path), { unicodeOnly: true });
  const backup = await stat(path)
    .then(({ size }) => readBackup(openShell(), { size, text }))
    .catch(blame(path));
  if (!backup.ok) throw new BadInput(`${path}: ${describeBackupProblem(backup.reason)}`);
  const shell = openPlayerCalled(player);
  const guests = await recognise(shell, backup.value);
  if (!guests) throw new BadInput(`${dataFolder()}: ${describeBackupProblem({ code: 'unreadHere' })}`);
  const imported = await mergeBackup(shell, backup.value, settle(guests, player && shell.seat, path));
  if (imported.stopped) throw new BadInput(`${dataFolder()}: ${describeImport(imported)}`);
  console.log(describeImport(imported));
  warnOfProblems(shell);
}

/** `--player` says whose a backup of one player is. In one of several, whoever is in doubt is added as someone new. */
function settle(guests: Guest[], chosen: string | undefined, path: string): Guest[] {
  const [only, second] = guests.filter(isSomeone);
  if (!only || second) return guests;
  if (chosen) return guests.map((guest) => (guest === only ? seated(guest, chosen) : guest));
  if (only.candidates.length === 0) return guests;
  const labels = only.candidates.map(({ label }) => quoted(label));
  throw new BadInput(`${path}: ${t().whoseBackup(only.name && quoted(only.name), formatList(labels))}`);
}
