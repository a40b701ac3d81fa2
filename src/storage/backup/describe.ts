import { quoted } from '../../core/text.ts';
import { formatList, formatNumber } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { t } from '../messages/index.ts';
import { BACKUP_LIMITS } from './contents.ts';
import type { Exported } from './export.ts';
import type { Imported } from './merge.ts';
import type { BackupProblem } from './read.ts';

export function describeExport({ rounds, sets, whole }: Exported): string {
  return common().sentences([
    t()[whole ? 'exported' : 'exportedPart'](rounds),
    sets > 0 && t().holdsPictures(sets),
  ]);
}

export function describeLimits(): string {
  return t().beyondLimits(formatNumber(BACKUP_LIMITS.megabytes), formatNumber(BACKUP_LIMITS.records));
}

export function describeImport(imported: Imported): string {
  const { rounds, packs, lists, players, joined, setAside, incomplete, stopped } = imported;
  const merged = [
    ...lists.map(({ list, count }) => list.describe(count)),
    t().sets(packs.added + packs.known),
  ];
  return common().sentences([
    stopped && t().stopped(t().causes[stopped]),
    t().imported(rounds.added, rounds.known, formatList(merged)),
    players.length > 0 && t().playersAdded(formatList(players.map(quoted))),
    ...joined.map(({ label }) => t().playerJoined(quoted(label))),
    stopped ? t().importAgain : setAside > 0 && t().setAside(setAside),
    incomplete && t().wasIncomplete,
  ]);
}

export function describeBackupProblem(problem: BackupProblem): string {
  return common().sentences([cause(problem), t().unchanged]);
}

function cause(problem: BackupProblem): string {
  switch (problem.code) {
    case 'tooLarge':
      return t().tooLarge(formatNumber(BACKUP_LIMITS.megabytes));
    case 'tooManyRecords':
      return t().tooManyRecords(formatNumber(BACKUP_LIMITS.records));
    case 'badPart':
      return t().badPart(problem.part);
    default:
      return t()[problem.code];
  }
}
