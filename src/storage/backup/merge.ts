import { inBatches } from '../../core/batches.ts';
import { allOk, inTurn, ok, refuse } from '../../core/result.ts';
import { newId } from '../../core/round.ts';
import type { Identified } from '../collection.ts';
import { canonical, parseJson } from '../format.ts';
import { POINTER_PREFIX } from '../open-rounds.ts';
import type { Problem, Tried } from '../problems.ts';
import { type Member, NAME_KEY, shownName } from '../roster.ts';
import {
  BACKUP_MARK,
  COLLECTIONS,
  type CollectionName,
  type Contents,
  headSchema,
  type SharedList,
} from './contents.ts';
import { gather } from './gather.ts';
import { byId, precedence, unpack } from './piles.ts';
import { findTwins, type Guest } from './players.ts';
import type { Backup, Section } from './read.ts';
import { settleImportedRounds } from './rounds-in-progress.ts';
import { importValue } from './values.ts';

type Counts = { added: number; known: number };

/** What went in. */
export type Imported = Record<CollectionName, Counts> & {
  lists: { list: SharedList; count: number }[];
  setAside: number;
  /** The names of the players who were not on this device before. */
  players: string[];
  /** The players who were here twice, as they were before they were joined to the other. */
  joined: Member[];
  /** Whether the backup says that it lacks something. */
  incomplete: boolean;
  /** Why the rest did not go in. */
  stopped?: Problem;
};

const BATCH_SIZES: Record<CollectionName, number> = { packs: 1, rounds: 1000 };

/** Adds what is new and removes nothing, so doing it twice, or in another order, gives the same. */
export async function mergeBackup(player: Contents, backup: Backup, guests: Guest[]): Promise<Imported> {
  const imported: Imported = {
    ...nothingYet(),
    setAside: backup.misfits,
    incomplete: backup.head.incomplete ?? false,
  };
  const { roster } = player;
  const before = roster.seats();
  const merged = await inTurn(...guests.map((guest) => () => mergeGuest(player, guest, imported)), () =>
    joinTwins(player, imported),
  );
  if (!merged.ok) imported.stopped = merged.reason;
  roster.revision.value++;
  imported.players = roster.all().flatMap(({ seat, label }) => (before.includes(seat) ? [] : label));
  return imported;
}

function nothingYet(): Imported {
  const none = (): Counts => ({ added: 0, known: 0 });
  return {
    packs: none(),
    rounds: none(),
    lists: [],
    players: [],
    joined: [],
    setAside: 0,
    incomplete: false,
  };
}

/** A twin goes last, so that an import which stops midway loses nothing, and the next one finishes this. */
async function joinTwins(player: Contents, imported: Imported): Promise<Tried> {
  const { roster } = player;
  const [kept, twin] = (await findTwins(player)) ?? [];
  if (!kept || !twin) return ok(undefined);
  const { fields, piles, whole } = await gather(player.of(twin.seat));
  if (!whole) return refuse('unavailable');
  const section: Section = {
    head: { format: BACKUP_MARK, name: null, ...fields, packs: [], rounds: [] },
    piles,
  };
  return inTurn(
    () => mergeGuest(player, { section, seat: kept.seat, ids: twin.ids, rounds: new Set() }, nothingYet()),
    () => roster.remove(twin.seat),
    () => ok(imported.joined.push(twin)),
    () => joinTwins(player, imported),
  );
}

type Arriving = Pick<Guest, 'section' | 'seat' | 'ids' | 'rounds'>;

async function mergeGuest(device: Contents, guest: Arriving, imported: Imported): Promise<Tried> {
  const { section, ids } = guest;
  const { roster, problems } = device;
  const seat = guest.seat ?? ids[0] ?? newId(Date.now());
  const player = device.of(seat);
  const merged = await inTurn(
    () => (guest.seat ? ok(undefined) : roster.admit(seat)),
    () => roster.addIds(seat, ids),
    // Rounds go first: they matter most, and pictures are likelier to fill the storage.
    () => problems.outcomeOf(mergeCollection(player, 'rounds', section, imported)),
    () => problems.outcomeOf(mergeCollection(player, 'packs', section, imported)),
    () => mergeValues(player, guest, imported),
    () => problems.outcomeOf(settleImportedRounds(player)),
    () => problems.outcomeOf(keepAside(player, section)),
  );
  for (const name of COLLECTIONS) player.collections[name].changed();
  return merged;
}

async function mergeCollection(
  { collections }: Contents,
  name: CollectionName,
  { piles }: Section,
  imported: Imported,
): Promise<void> {
  const collection = collections[name];
  const incoming = piles.records[name];
  if (incoming.size === 0) return;
  await collection.saveRefused();
  const displaced: unknown[] = [];
  for await (const entries of collection.entries()) {
    for (const { stored, reading } of entries) {
      const twin = reading.kind === 'damaged' ? undefined : incoming.get((stored as Identified).id);
      if (!twin) continue;
      const united = collection.unite?.(stored, unpack(twin));
      if (united && united !== stored) continue;
      const order = united ? 0 : precedence(stored, unpack(twin));
      if (order === 0) imported[name].known++;
      else imported.setAside++;
      if (order < 0) piles.aside.add(canonical(unpack(twin)));
      if (order > 0) displaced.push(stored);
      else incoming.delete(twin.id);
    }
  }
  for (const stored of displaced) await collection.backend.moveAside(stored);
  for (const batch of inBatches([...incoming.values()].sort(byId), BATCH_SIZES[name])) {
    await collection.put(batch.map(unpack) as Identified[]);
    imported[name].added += batch.length;
  }
}

function mergeValues(player: Contents, { section, rounds }: Arriving, imported: Imported): Tried {
  const { lists } = player;
  const { head, piles } = section;
  const setAside = (value: unknown): void => {
    piles.aside.add(canonical(value));
    imported.setAside++;
  };

  const ownName = player.store.fetch(NAME_KEY);
  const name = ownName.ok && !shownName(ownName.value) && shownName(head.name);
  const saves: Tried[] = [name ? player.roster.rename(player.seat, name) : ownName];
  for (const list of lists.filter(({ field }) => Array.isArray(head[field]))) {
    const entries = head[list.field] as unknown[];
    const sound = entries.filter(list.isEntry);
    const saved = sound.length > 0 ? list.merge(player, sound, (id) => rounds.has(id)) : ok(undefined);
    saves.push(saved);
    if (saved.ok) imported.lists.push({ list, count: sound.length });
    for (const entry of entries) if (!list.isEntry(entry)) setAside(entry);
  }
  // Pointers go after the rounds that they point to, and all before the settings, whose key later settings may need.
  const isPointer = ([key]: [string, unknown]): number => Number(key.startsWith(POINTER_PREFIX));
  for (const [key, value] of Object.entries(head.values ?? {}).sort((a, b) => isPointer(a) - isPointer(b))) {
    const saved = importValue(player, key, value);
    if (isMisfit(saved)) setAside({ key, text: JSON.stringify(value) });
    else saves.push(saved);
  }
  if (Object.keys(head.settings).length > 0) saves.push(player.settings.adopt(head.settings));

  const fields = ['version', ...Object.keys(headSchema.entries), ...lists.map(({ field }) => field)];
  for (const [field, value] of Object.entries(head)) if (!fields.includes(field)) setAside({ field, value });
  return allOk(saves.filter((saved) => !isMisfit(saved)));
}

/** The fault is in one value, and the rest can still go in. */
function isMisfit(saved: Tried): boolean {
  return !saved.ok && (saved.reason === 'damaged' || saved.reason === 'unknown');
}

async function keepAside({ history }: Contents, { piles }: Section): Promise<void> {
  if (piles.aside.size === 0) return;
  const known = new Set((await history.backend.readAside()).map(canonical));
  const fresh = [...piles.aside].filter((text) => !known.has(text));
  for (const batch of inBatches(fresh, BATCH_SIZES.rounds))
    await history.backend.addAside(batch.map(parseJson));
}
