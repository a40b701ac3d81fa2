import { inBatches } from '../../core/batches.ts';
import { sum } from '../../core/math.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { FIRST_PLAYER, Roster } from '../roster.ts';
import { BACKUP_LIMITS, BACKUP_MARK, backupFormat, type Contents } from './contents.ts';
import { type Gathered, gather } from './gather.ts';
import { byId, type Packed, textOf } from './piles.ts';

/** A backup or a table, ready to be written. */
export type Exported = {
  /** The file's text, made as it is asked for. */
  chunks: Iterable<string>;
  rounds: number;
  sets: number;
  /** False if something stored could not be read. A backup says so too. */
  whole: boolean;
  /** Whether it holds nothing that was played or added. */
  empty: boolean;
};

/** `roundsOf` is by player's seat. */
type ExportedBackup = Exported & { roundsOf: Map<string, number> };

const RECORDS_PER_CHUNK = 1000;
/** A player's ids and name, and the brackets of their lists, take far less than this. */
const PUNCTUATION_BYTES = 1000;

/** A backup matters most when storage is failing, so it takes what can be read, and what could not be saved. */
export async function exportBackup(player: Contents): Promise<Result<ExportedBackup, 'beyondLimits'>> {
  const { roster, sharedStore } = player;
  const shared = sharedStore.copy();
  const members = new Roster(shared.store).all();
  const first = await gather(player.of(FIRST_PLAYER));
  const others: Gathered[] = [];
  for (const { seat } of members) if (seat !== FIRST_PLAYER) others.push(await gather(player.of(seat)));
  const all = [first, ...others];
  if (isBeyondLimits(all)) return refuse('beyondLimits');
  const empty = others.length === 0 && first.empty;
  const whole = shared.whole && all.every((each) => each.whole);

  const fieldsOf = ({ seat, fields }: Gathered): object => {
    // A first player who was removed has no id, and their section holds only what is shared.
    const member = members.find((each) => each.seat === seat);
    const [, ...otherIds] = member?.ids ?? [];
    return {
      id: member && roster.idAt(seat),
      ...(otherIds.length > 0 && { otherIds }),
      name: member?.name ?? null,
      ...fields,
    };
  };
  function* chunks(): Generator<string> {
    const head = { format: BACKUP_MARK, version: backupFormat.version, ...(!whole && { incomplete: true }) };
    yield* sectionOf({ ...head, ...fieldsOf(first) }, first);
    for (const [index, other] of others.entries()) {
      yield index === 0 ? ',"players":[' : '},';
      yield* sectionOf(fieldsOf(other), other);
    }
    yield others.length > 0 ? '}]}' : '}';
  }
  const roundsOf = new Map(all.map(({ seat, piles }) => [seat, piles.records.rounds.size]));
  const rounds = sum([...roundsOf.values()]);
  return ok({ chunks: chunks(), rounds, roundsOf, sets: first.piles.records.packs.size, whole, empty });
}

/** One player's JSON object, left open. */
function* sectionOf(fields: object, { seat, piles }: Gathered): Generator<string> {
  yield JSON.stringify(fields).slice(0, -1);
  if (seat === FIRST_PLAYER) yield* listOf('packs', piles.records.packs, 1);
  yield* listOf('rounds', piles.records.rounds, RECORDS_PER_CHUNK);
  yield `,"setAside":[${[...piles.aside].sort()}]`;
}

function* listOf(name: string, records: Map<string, Packed>, perChunk: number): Generator<string> {
  const inOrder = [...records.values()].sort((a, b) => a.finishedAt - b.finishedAt || byId(a, b));
  yield `,"${name}":[`;
  for (const batch of inBatches(inOrder, perChunk))
    yield (batch[0] === inOrder[0] ? '' : ',') + batch.map(textOf);
  yield ']';
}

function isBeyondLimits(all: Gathered[]): boolean {
  const bytesOf = (text: string): number => new TextEncoder().encode(text).length;
  const records = all.flatMap(({ piles: { records, aside } }) => [
    ...[...records.packs.values(), ...records.rounds.values()].map(({ bytes }) => bytes.length + 1),
    ...[...aside].map((text) => bytesOf(text) + 1),
  ]);
  const rest = all.map(({ fields }) => bytesOf(JSON.stringify(fields)) + PUNCTUATION_BYTES);
  const { megabytes, records: mostRecords, players } = BACKUP_LIMITS;
  return (
    sum(records) + sum(rest) > megabytes * 1e6 || records.length > mostRecords || all.length - 1 > players
  );
}
