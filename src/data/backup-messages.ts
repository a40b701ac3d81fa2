import { formatNumber } from '../i18n/format.ts';
import { t } from '../storage/messages/index.ts';
import { type BackupProblem, type Imported, MAX_BACKUP_MB, MAX_BACKUP_ROUNDS } from './backup.ts';

export function describeBackupProblem(problem: BackupProblem): string {
  return `${cause(problem)} ${t().unchanged}`;
}

export function describeExport(rounds: number): string {
  return t().exported(rounds);
}

export function describeImport(imported: Imported): string {
  return t().imported(imported);
}

function cause(problem: BackupProblem): string {
  switch (problem.code) {
    case 'tooLarge':
      return t().tooLarge(formatNumber(MAX_BACKUP_MB));
    case 'tooManyRounds':
      return t().tooManyRounds(formatNumber(MAX_BACKUP_ROUNDS));
    case 'badPart':
      return t().badPart(problem.position ? `${problem.part} #${problem.position}` : problem.part);
    default:
      return t()[problem.code];
  }
}
