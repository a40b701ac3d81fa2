import type { Collection } from '../collection.ts';
import { rescueRounds } from '../open-rounds.ts';
import { FIRST_PLAYER } from '../roster.ts';
import { Settings } from '../settings.ts';
import { SET_ASIDE_PREFIX } from '../store.ts';
import { COLLECTIONS, type CollectionName, type Contents, type Head } from './contents.ts';
import { Piles } from './piles.ts';
import { begunRounds } from './rounds-in-progress.ts';
import { exportValues } from './values.ts';

/** All that one player has. The first player's part also has what all of them share. */
export type Gathered = {
  seat: string;
  fields: Pick<Head, 'settings' | 'values'>;
  piles: Piles;
  /** False if something stored could not be read. */
  whole: boolean;
  /** Whether it holds nothing that was played or added. */
  empty: boolean;
};

export async function gather(player: Contents): Promise<Gathered> {
  const { seat, problems, collections } = player;
  const isFirst = seat === FIRST_PLAYER;
  await rescueRounds(player);
  const piles = new Piles(collections);
  const names = COLLECTIONS.filter((name) => isFirst || name === 'rounds');
  const read = await Promise.all(
    names.map((name) => problems.outcomeOf(pileUp(collections[name], name, piles))),
  );

  const { store, whole } = player.store.copy();
  const lists = (isFirst ? player.lists : []).map(({ field, load, isEntry }) => {
    const entries = load(store);
    for (const entry of entries) if (!isEntry(entry)) piles.add('setAside', entry);
    return [field, entries.filter(isEntry)] as const;
  });
  const values = exportValues(player, store);
  const fields = {
    settings: new Settings(store).chosen.peek(),
    ...Object.fromEntries(lists),
    ...(Object.keys(values).length > 0 && { values }),
  };
  for (const key of store.keys(SET_ASIDE_PREFIX)) piles.add('setAside', { key, text: store.readText(key) });
  const empty =
    [...Object.values(piles.records), piles.aside].every(({ size }) => size === 0) &&
    lists.every(([, entries]) => entries.length === 0) &&
    begunRounds(player, values).length === 0;
  return { seat, fields, piles, whole: whole && read.every(({ ok }) => ok), empty };
}

async function pileUp(collection: Collection, name: CollectionName, piles: Piles): Promise<void> {
  for (const record of collection.held()) piles.addSound(name, record);
  for await (const entries of collection.entries()) {
    for (const { stored, reading } of entries) {
      if (reading.kind === 'damaged') piles.add('setAside', stored);
      else piles.addSound(name, stored);
    }
  }
  for (const stored of await collection.backend.readAside()) piles.add('setAside', stored);
}
