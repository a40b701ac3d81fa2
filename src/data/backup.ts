import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { type Finished, FORMAT_VERSION, isNewer, type Round } from '../core/round.ts';
import type { Settings } from '../core/settings.ts';
import { parseJson, SET_ASIDE_PREFIX, type Store } from '../core/store.ts';
import { detectEncoding } from '../core/text.ts';
import { isFinishedRound } from '../games/index.ts';
import {
  isScoreEntry,
  loadScores,
  mergeScores,
  NAME_KEY,
  type ScoreEntry,
} from '../games/numbers/scores/leaderboard.ts';
import { type Pack, packSchema } from '../pictures/picture-set.ts';
import type { Archive } from './archive.ts';

const FORMAT = 'zihin-backup';
export const MAX_BACKUP_MB = 200;
export const MAX_BACKUP_ROUNDS = 1_000_000;

export type Device<Kept = Archive> = { store: Store; settings: Settings; archive: Kept };

export type Backup = {
  rounds: Finished<Round>[];
  scores: ScoreEntry[];
  name: string | null;
  settings: Record<string, unknown>;
  packs: Pack[];
};

export type BackupProblem =
  | { code: 'tooLarge' | 'tooManyRounds' | 'empty' | 'encoding' | 'broken' | 'foreign' | 'newer' }
  | { code: 'badPart'; part: string; position?: number };

export type Imported = { added: number; known: number; scores: number; packs: number };

const list = v.array(v.unknown());
const fileSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  rounds: v.custom<unknown[]>(Array.isArray),
  scores: list,
  name: v.nullable(v.string()),
  settings: v.record(v.string(), v.unknown()),
  packs: list,
});

export async function exportBackup({
  store,
  settings,
  archive,
}: Device<Pick<Archive, 'read' | 'packs'>>): Promise<{ text: string; rounds: number }> {
  const { rounds, unread } = await archive.read();
  const backup: Backup = {
    name: store.readText(NAME_KEY),
    settings: settings.chosen.peek(),
    scores: loadScores(store),
    packs: await archive.packs(),
    rounds,
  };
  // What could not be read goes along for repair by hand. Import passes over it.
  const setAside = [
    ...unread,
    ...store.keys(SET_ASIDE_PREFIX).map((key) => ({ key, text: store.readText(key) })),
  ];
  const text = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...backup, setAside });
  return { text, rounds: rounds.length };
}

/** Takes the size apart from the bytes, so that a file too large is refused without being read. */
export async function readBackup(
  size: number,
  bytes: () => Promise<Uint8Array>,
): Promise<Result<Backup, BackupProblem>> {
  if (size > MAX_BACKUP_MB * 1e6) return refuse({ code: 'tooLarge' });
  const content = await bytes();
  const decoder = (fatal: boolean) => new TextDecoder(detectEncoding(content), { fatal });
  const text = decoder(false).decode(content).trim();
  if (text === '') return refuse({ code: 'empty' });
  const file = parseJson(text);
  if (file === undefined) return refuse({ code: /^[[{]/.test(text) ? 'broken' : 'foreign' });
  try {
    // In a legacy code page the JSON is sound, but its names would be silently garbled.
    if (text.includes('\ufffd')) decoder(true).decode(content);
  } catch {
    return refuse({ code: 'encoding' });
  }
  if (Array.isArray(file) && (file.length === 0 || file.some(isScoreEntry))) {
    return checkParts({
      version: FORMAT_VERSION,
      rounds: [],
      scores: file,
      name: null,
      settings: {},
      packs: [],
    });
  }
  if (!v.is(v.object({ format: v.literal(FORMAT) }), file)) return refuse({ code: 'foreign' });
  return isNewer(file) ? refuse({ code: 'newer' }) : checkParts(file);
}

/** Adds what is new and removes nothing, so doing it twice, or in another order, gives the same. */
export async function mergeBackup({ store, settings, archive }: Device, backup: Backup): Promise<Imported> {
  const added = await archive.add(backup.rounds);
  for (const pack of backup.packs) await archive.addPack(pack);
  if (backup.scores.length > 0 && !mergeScores(store, backup.scores))
    throw new Error('The scores were not saved.');
  if (backup.name && !store.readText(NAME_KEY)) store.writeText(NAME_KEY, backup.name);
  settings.adopt(backup.settings);
  return {
    added,
    known: backup.rounds.length - added,
    scores: backup.scores.length,
    packs: backup.packs.length,
  };
}

function checkParts(file: unknown): Result<Backup, BackupProblem> {
  const parsed = v.safeParse(fileSchema, file);
  if (!parsed.success) return refuse({ code: 'badPart', part: String(parsed.issues[0].path?.[0].key) });
  if (parsed.output.rounds.length > MAX_BACKUP_ROUNDS) return refuse({ code: 'tooManyRounds' });
  const checks = [
    ['rounds', isFinishedRound],
    ['scores', isScoreEntry],
    ['packs', (pack: unknown) => v.is(packSchema, pack)],
  ] as const;
  for (const [part, isValid] of checks) {
    const index = parsed.output[part].findIndex((item) => !isValid(item));
    if (index < 0) continue;
    return refuse(
      isNewer(parsed.output[part][index])
        ? { code: 'newer' }
        : { code: 'badPart', part, position: index + 1 },
    );
  }
  return ok(parsed.output as Backup);
}
