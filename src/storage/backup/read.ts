import { JSONParser } from '@streamparser/json';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { fieldOf } from '../format.ts';
import {
  BACKUP_LIMITS,
  BACKUP_MARK,
  backupFormat,
  type Contents,
  type Head,
  headSchema,
  LONG_LISTS,
  type LongList,
} from './contents.ts';
import { Piles } from './piles.ts';

/** `text` is called only if the size is within the limit. It throws a `TypeError` at bytes that are not text. */
export type BackupFile = { size: number; text(): AsyncIterable<string> };

/** One player's part of a backup. */
export type Section = { head: Head; piles: Piles };

/** `misfits` counts the records that were damaged, or lost their id to a different one. */
export type Backup = Section & { others: Section[]; misfits: number };

export type BackupProblem =
  | {
      code:
        | 'tooLarge'
        | 'tooManyRecords'
        | 'empty'
        | 'encoding'
        | 'broken'
        | 'foreign'
        | 'newer'
        | 'unreadHere';
    }
  | { code: 'badPart'; part: string };

/** More than the largest picture set. A file that goes on so long with no record in it is no backup, and would fill the memory. */
const LONGEST_STRETCH = 80_000_000;

/** Reads the whole file and changes nothing, so that one which is cut short costs nothing. */
export async function readBackup(player: Contents, file: BackupFile): Promise<Result<Backup, BackupProblem>> {
  if (file.size > BACKUP_LIMITS.megabytes * 1e6) return refuse({ code: 'tooLarge' });
  const byPlayer = new Map<number | undefined, Piles>();
  const pilesOf = (index?: number): Piles => {
    const piles = byPlayer.get(index) ?? new Piles(player.collections);
    byPlayer.set(index, piles);
    return piles;
  };
  let misfits = 0;
  const parsed = await parse(file, (list, record, index) => {
    if (pilesOf(index).add(list, record) && list !== 'setAside') misfits++;
  });
  const head = parsed.ok ? readHead(player, parsed.value) : parsed;
  if (!head.ok) return head;
  const others = (head.value.players ?? []).map(
    (fields, index): Section => ({
      head: { ...fields, format: BACKUP_MARK, packs: [] },
      piles: pilesOf(index),
    }),
  );
  return ok({ head: head.value, piles: pilesOf(), others, misfits });
}

/** Hands over the records of the long lists one at a time, each with its place in `players` if it has one, and gives what is left. */
async function parse(
  file: BackupFile,
  take: (list: LongList, record: unknown, player?: number) => void,
): Promise<Result<unknown, BackupProblem>> {
  const parser = new JSONParser();
  let root: unknown;
  let [records, stretch, opening] = [0, 0, ''];
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) root = value;
    const isInSection = stack.length === 2 || (stack.length === 4 && stack[1]?.key === 'players');
    const list = isInSection && LONG_LISTS.find((name) => name === stack.at(-1)?.key);
    if (list && Array.isArray(parent)) {
      take(list, parent.pop(), stack[2] && Number(stack[2].key));
      records++;
      stretch = 0;
    }
  };
  const notJson = (): Result<never, BackupProblem> =>
    refuse({ code: /[[{]/.test(opening) ? 'broken' : 'foreign' });
  try {
    for await (const text of file.text()) {
      opening ||= text.trimStart().charAt(0);
      stretch += text.length;
      try {
        parser.write(text);
      } catch {
        return notJson();
      }
      if (stretch > LONGEST_STRETCH) return refuse({ code: 'foreign' });
      if (records > BACKUP_LIMITS.records) return refuse({ code: 'tooManyRecords' });
    }
  } catch (error) {
    // In a legacy code page the JSON is sound, but its names would be silently garbled.
    if (error instanceof TypeError) return refuse({ code: 'encoding' });
    throw error;
  }
  if (opening === '') return refuse({ code: 'empty' });
  return root === undefined ? notJson() : ok(root);
}

function readHead({ lists }: Contents, root: unknown): Result<Head, BackupProblem> {
  if (Array.isArray(root)) {
    const list = lists.find(({ isEntry }) => root.length === 0 || root.some(isEntry));
    if (!list) return refuse({ code: 'foreign' });
    return ok({ format: BACKUP_MARK, name: null, settings: {}, packs: [], rounds: [], [list.field]: root });
  }
  if (fieldOf(root, 'format') !== BACKUP_MARK) return refuse({ code: 'foreign' });
  const reading = backupFormat.read(root);
  if (reading.kind === 'unknown') return refuse({ code: 'newer' });
  if (reading.kind !== 'understood') {
    return refuse({
      code: 'badPart',
      part: String(v.safeParse(headSchema, root).issues?.[0].path?.[0].key ?? 'version'),
    });
  }
  const bad = lists.find(({ field }) => !Array.isArray(reading.value[field] ?? []));
  return bad ? refuse({ code: 'badPart', part: bad.field }) : ok(reading.value);
}
