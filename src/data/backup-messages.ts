import { formatNumber, plural } from '../i18n/format.ts';
import { translated } from '../i18n/locale.ts';
import { type BackupProblem, type Imported, MAX_BACKUP_MB, MAX_BACKUP_ROUNDS } from './backup.ts';

const t = translated({
  en: {
    exported: (rounds: number) => `Exported ${plural(rounds, 'round')}.`,
    tooLarge: (limit: string) => `The file is larger than ${limit} MB.`,
    tooManyRounds: (limit: string) => `The file has more than ${limit} rounds.`,
    empty: 'The file is empty.',
    encoding: 'The file is in neither UTF-8 nor UTF-16. Save it again as UTF-8.',
    broken: 'The file is cut short or is not valid JSON.',
    foreign: 'The file is not a Zihin backup.',
    newer: 'The backup was made by a newer Zihin. Update Zihin to import it.',
    badPart: (where: string) => `The backup is damaged at “${where}”.`,
    unchanged: 'Nothing was changed.',
    imported: ({ added, known, scores, packs }: Imported) =>
      `Imported ${plural(added, 'new round')} (${known} already here); merged ${plural(scores, 'score')} and ${plural(packs, 'picture set')}.`,
  },
  tr: {
    exported: (rounds) => `${rounds} tur dışa aktarıldı.`,
    tooLarge: (limit) => `Dosya ${limit} MB sınırını aşıyor.`,
    tooManyRounds: (limit) => `Dosya ${limit} tur sınırını aşıyor.`,
    empty: 'Dosya boş.',
    encoding: 'Dosya UTF-8 ya da UTF-16 değil. UTF-8 olarak yeniden kaydet.',
    broken: 'Dosya yarım kalmış ya da geçerli bir JSON değil.',
    foreign: 'Bu dosya bir Zihin yedeği değil.',
    newer: 'Bu yedek daha yeni bir Zihin ile alınmış. İçe aktarmak için Zihin’i güncelle.',
    badPart: (where) => `Yedeğin “${where}” bölümü bozuk.`,
    unchanged: 'Hiçbir şey değişmedi.',
    imported: ({ added, known, scores, packs }) =>
      `${added} yeni tur eklendi (${known} tur zaten vardı); ${scores} skor ve ${packs} resim seti birleştirildi.`,
  },
  zh: {
    exported: (rounds) => `已导出 ${rounds} 局。`,
    tooLarge: (limit) => `文件超过 ${limit} MB。`,
    tooManyRounds: (limit) => `文件中的对局超过 ${limit} 局。`,
    empty: '文件是空的。',
    encoding: '文件的编码不是 UTF-8 或 UTF-16，请另存为 UTF-8。',
    broken: '文件不完整，或不是有效的 JSON。',
    foreign: '这不是 Zihin 的备份文件。',
    newer: '这份备份来自更新版本的 Zihin，请先更新再导入。',
    badPart: (where) => `备份的“${where}”部分已损坏。`,
    unchanged: '现有数据未作任何改动。',
    imported: ({ added, known, scores, packs }) =>
      `已导入 ${added} 局新记录（${known} 局已存在），并合并了 ${scores} 条成绩和 ${packs} 组图片。`,
  },
});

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
