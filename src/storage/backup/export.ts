import { inBatches } from '../../core/batches.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { FIRST_PLAYER } from '../roster.ts';
import { BACKUP_LIMITS, BACKUP_MARK, backupFormat, type Contents } from './contents.ts';
import { type Gathered, gather } from './gather.ts';
import { byId, type Packed } from './piles.ts';
import type { Holdings } from './safety.ts';

export type Exported = Holdings & {
  /** The file's bytes, made as they are asked for. */
  chunks(): Iterable<Uint8Array<ArrayBuffer>>;
  /** False if something stored could not be read. The file says so too. */
  whole: boolean;
  /** Whether it holds nothing that was played or added. */
  empty: boolean;
  /** By player's place. */
  roundsOf: Map<string, number>;
};

/** One player's part of the file. The first player's also has what all of them share. */
type Section = { place: string; fields: object; lists: Record<string, Uint8Array[]> };

const RECORDS_PER_CHUNK = 1000;
/** A section's names and brackets take far less than this. */
const PUNCTUATION_BYTES = 200;
const COMMA = 0x2c;
const encoder = new TextEncoder();

/** A backup matters most when storage is failing, so it takes what can be read, and what could not be saved. */
export async function exportBackup(contents: Contents): Promise<Result<Exported, 'beyondLimits'>> {
  const { roster, sharedStore } = contents.player;
  const failedBefore = sharedStore.failedReads;
  const members = roster.all();
  const knowsEveryone = sharedStore.failedReads === failedBefore;
  const own = await gather(contents.of(FIRST_PLAYER));
  const gathered = [own];
  for (const { place } of members.filter(({ place }) => place !== FIRST_PLAYER))
    gathered.push(await gather({ ...contents.of(place), lists: [] }));
  const empty = gathered.length === 1 && own.empty;
  const whole = knowsEveryone && gathered.every((each) => each.whole);

  const sectionOf = ({ place, fields, piles }: Gathered): Section => {
    // A first player who was removed has no id, and their section holds only what is shared.
    const member = members.find((each) => each.place === place);
    const id = member && !empty ? roster.idAt(place) : undefined;
    const otherIds = member && member.ids.length > 1 ? member.ids.slice(1) : undefined;
    const lists = {
      ...(place === FIRST_PLAYER && { packs: inOrder(piles.records.packs) }),
      rounds: inOrder(piles.records.rounds),
      setAside: [...piles.aside].sort().map((text) => encoder.encode(text)),
    };
    return { place, fields: { id, otherIds, ...fields }, lists };
  };
  const [first, others] = [sectionOf(own), gathered.slice(1).map(sectionOf)];
  const sections = [first, ...others];
  const { version } = backupFormat;
  first.fields = { format: BACKUP_MARK, version, ...first.fields, ...(!whole && { incomplete: true }) };

  const records = sections.flatMap(({ lists }) => Object.values(lists).flat());
  const size = sections.reduce(
    (sum, section) => sum + openingOf(section).length + PUNCTUATION_BYTES,
    sizeOf(records),
  );
  if (
    size > BACKUP_LIMITS.megabytes * 1e6 ||
    records.length > BACKUP_LIMITS.records ||
    others.length > BACKUP_LIMITS.players
  )
    return refuse('beyondLimits');
  const roundsOf = new Map(sections.map(({ place, lists }) => [place, lists.rounds?.length ?? 0]));
  return ok({
    chunks: () => chunksOf(first, others),
    rounds: [...roundsOf.values()].reduce((sum, count) => sum + count),
    roundsOf,
    sets: first.lists.packs?.length ?? 0,
    whole,
    empty,
  });
}

function inOrder(records: Map<string, Packed>): Uint8Array[] {
  return [...records.values()]
    .sort((a, b) => a.finishedAt - b.finishedAt || byId(a, b))
    .map(({ bytes }) => bytes);
}

function openingOf({ fields }: Section): Uint8Array<ArrayBuffer> {
  return encoder.encode(JSON.stringify(fields).slice(0, -1));
}

function* chunksOf(section: Section, others: Section[] = []): Generator<Uint8Array<ArrayBuffer>> {
  yield openingOf(section);
  for (const [name, records] of Object.entries(section.lists)) {
    yield encoder.encode(`,"${name}":[`);
    let isFirst = true;
    for (const batch of inBatches(records, RECORDS_PER_CHUNK)) {
      yield eachAfterComma(batch).subarray(Number(isFirst));
      isFirst = false;
    }
    yield encoder.encode(']');
  }
  for (const [index, other] of others.entries()) {
    yield encoder.encode(index === 0 ? ',"players":[' : ',');
    yield* chunksOf(other);
  }
  yield encoder.encode(others.length > 0 ? ']}' : '}');
}

function eachAfterComma(records: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(sizeOf(records)).fill(COMMA);
  let end = 0;
  for (const bytes of records) {
    chunk.set(bytes, end + 1);
    end += bytes.length + 1;
  }
  return chunk;
}

/** With a comma each. */
function sizeOf(records: Uint8Array[]): number {
  return records.reduce((size, { length }) => size + length + 1, 0);
}
