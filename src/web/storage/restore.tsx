import type { VNode } from 'preact';
import type { Shell } from '../../games/game.ts';
import { isExposed, KeepingDialog } from '../../people/view/keeping-dialog.tsx';
import { describeBackupProblem, describeImport } from '../../storage/backup/describe.ts';
import { mergeBackup } from '../../storage/backup/merge.ts';
import { unpack } from '../../storage/backup/piles.ts';
import { type Guest, recognise } from '../../storage/backup/players.ts';
import { readBackup } from '../../storage/backup/read.ts';
import { t } from '../../storage/messages/index.ts';
import { GuestsDialog } from '../players/guests-dialog.tsx';
import { failure, type Report } from '../screens/report.tsx';
import { removePlayer } from './erase.ts';
import { backupFile } from './files.ts';

/** A dialog. Answering with nothing calls the import off. */
export type Question<Answer> = (answer: (given?: Answer) => void) => VNode;
export type Ask = <Answer>(dialog: Question<Answer>) => Promise<Answer | undefined>;

/** Imports a backup, once the user has answered all that it leaves in doubt. */
export async function restore(shell: Shell, file: File, ask: Ask): Promise<Report> {
  const backup = await readBackup(shell, backupFile(file));
  if (!backup.ok) return failure(() => describeBackupProblem(backup.reason));
  const found = await recognise(shell, backup.value);
  if (!found) return failure(() => describeBackupProblem({ code: 'unreadHere' }));
  const guests = found.some(({ candidates }) => candidates.length > 0)
    ? await ask<Guest[]>((answer) => <GuestsDialog guests={found} onAnswer={answer} />)
    : found;

  const { pictureSets } = shell;
  const { packs } = backup.value.piles.records;
  await pictureSets.load();
  const keeping =
    guests && isExposed && packs.size > 0 && pictureSets.noneIsKept
      ? await ask<'keep' | 'visit'>((answer) => <KeepingDialog answer={answer} />)
      : 'keep';
  if (!guests || !keeping) return { text: () => t().unchanged };
  const held = keeping === 'visit' ? [...packs.values()].map((set) => pictureSets.read(unpack(set))) : [];
  for (const set of held) if (set.kind === 'understood') pictureSets.holdForVisit(set.value);
  if (held.length > 0) packs.clear();

  const imported = await mergeBackup(shell, backup.value, guests);
  imported.packs.added += held.length;
  for (const { seat } of imported.joined) await removePlayer(shell, seat);
  return { text: () => describeImport(imported), failed: imported.stopped !== undefined };
}
