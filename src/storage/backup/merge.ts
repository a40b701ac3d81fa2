import { inBatches } from '../../core/batches.ts';
import { newId } from '../../core/round.ts';
import type { Identified } from '../collection.ts';
import { canonical, parseJson } from '../format.ts';
import { PLACE_PREFIX } from '../open-rounds.ts';
import { type Member, shownName } from '../roster.ts';
import { SETTINGS_KEY, settingsFormat } from '../settings.ts';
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
  stopped?: { error: unknown };
};

const BATCH_SIZES: Record<CollectionName, number> = { packs: 1, rounds: 1000 };

/** Adds what is new and removes nothing, so doing it twice, or in another order, gives the same. */
export async function mergeBackup(contents: Contents, backup: Backup, guests: Guest[]): Promise<Imported> {
  const imported = { ...nothingYet(), setAside: backup.misfits, incomplete: backup.head.incomplete ?? false };
  const { roster } = contents.player;
  const before = roster.all().map(({ place }) => place);
  try {
    for (const { section, ids, rounds, place: known } of guests) {
      const place = known ?? ids[0] ?? newId(Date.now());
      need(contents, (known !== undefined || roster.admit(place)) && roster.addIds(place, ids));
      const own = { ...contents.of(place), lists: section === backup ? contents.lists : [] };
      await mergeSection(own, section, imported, rounds);
    }
    for (let twins = await findTwins(contents); twins; twins = await findTwins(contents)) {
      await join(contents, ...twins);
      imported.joined.push(twins[1]);
    }
  } catch (error) {
    imported.stopped = { error };
  }
  roster.revision.value++;
  imported.players = roster.all().flatMap(({ place, label }) => (before.includes(place) ? [] : label));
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

/** The twin goes last, so that an import which stops midway loses nothing, and the next one finishes this. */
async function join(contents: Contents, kept: Member, twin: Member): Promise<void> {
  const { roster } = contents.player;
  const { fields, piles, whole } = await gather({ ...contents.of(twin.place), lists: [] });
  if (!whole) throw new Error('Not read');
  const head = { format: BACKUP_MARK, ...fields, packs: [], rounds: [] } satisfies Section['head'];
  await mergeSection({ ...contents.of(kept.place), lists: [] }, { head, piles }, nothingYet(), new Set());
  need(contents, roster.addIds(kept.place, twin.ids) && roster.remove(twin.place));
}

function need({ player }: Contents, done: boolean): void {
  if (!done) throw new Error(player.problems.seen.peek().includes('full') ? 'Quota exceeded' : 'Not saved');
}

async function mergeSection(
  contents: Contents,
  section: Section,
  imported: Imported,
  roundIds: ReadonlySet<string>,
): Promise<void> {
  try {
    // Rounds go first: they matter most, and pictures are likelier to fill the storage.
    for (const name of [...COLLECTIONS].reverse()) await mergeCollection(contents, name, section, imported);
    mergeValues(contents, section, imported, roundIds);
    await settleImportedRounds(contents.player);
    await keepAside(contents, section);
  } finally {
    for (const name of COLLECTIONS) contents.collections[name].changed();
  }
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

function mergeValues(
  contents: Contents,
  { head, piles }: Section,
  imported: Imported,
  roundIds: ReadonlySet<string>,
): void {
  const { player, lists } = contents;
  const { store, sharedStore, settings } = player;
  const setAside = (value: unknown): void => {
    piles.aside.add(canonical(value));
    imported.setAside++;
  };

  const failedReads = sharedStore.failedReads;
  const name = player.name() === undefined && shownName(head.name);
  need(contents, sharedStore.failedReads === failedReads);
  if (name) need(contents, player.roster.rename(player.place, name));
  for (const list of lists) {
    const entries = (head[list.field] ?? []) as unknown[];
    const sound = entries.filter(list.isEntry);
    need(contents, sound.length === 0 || list.merge(player, sound, (id) => roundIds.has(id)));
    imported.lists.push({ list, count: sound.length });
    for (const entry of entries) if (!list.isEntry(entry)) setAside(entry);
  }
  // Pointers go after the rounds that they point to, and all before the settings, whose place later settings may need.
  const isPointer = (key: string): number => Number(key.startsWith(PLACE_PREFIX));
  for (const [key, value] of Object.entries(head.values ?? {}).sort(
    ([a], [b]) => isPointer(a) - isPointer(b),
  )) {
    const outcome = importValue(contents, key, value);
    need(contents, outcome !== 'refused');
    if (outcome === 'misfit') setAside({ key, text: JSON.stringify(value) });
  }
  const areLater = settingsFormat.read(parseJson(store.readText(SETTINGS_KEY) ?? '')).kind === 'unknown';
  if (Object.keys(head.settings).length > 0) need(contents, settings.adopt(head.settings) || areLater);

  const fields = ['version', ...Object.keys(headSchema.entries), ...lists.map(({ field }) => field)];
  for (const [field, value] of Object.entries(head)) if (!fields.includes(field)) setAside({ field, value });
}

async function keepAside({ player: { history } }: Contents, { piles }: Section): Promise<void> {
  if (piles.aside.size === 0) return;
  const known = new Set((await history.backend.readAside()).map(canonical));
  const fresh = [...piles.aside].filter((text) => !known.has(text));
  for (const batch of inBatches(fresh, BATCH_SIZES.rounds))
    await history.backend.addAside(batch.map(parseJson));
}
