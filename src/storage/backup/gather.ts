import { rescueRounds } from '../open-rounds.ts';
import { FIRST_PLAYER } from '../roster.ts';
import { SET_ASIDE_PREFIX } from '../store.ts';
import { COLLECTIONS, type Contents, type Head } from './contents.ts';
import { Piles } from './piles.ts';
import { begunRounds } from './rounds-in-progress.ts';
import { exportValues } from './values.ts';

/** All that one player has. The first player's part also has what all of them share. */
export type Gathered = {
  place: string;
  fields: Pick<Head, 'name' | 'settings' | 'values'>;
  piles: Piles;
  /** False if something stored could not be read. */
  whole: boolean;
  /** Whether it holds nothing that was played or added. */
  empty: boolean;
};

export async function gather(contents: Contents): Promise<Gathered> {
  const { player, collections } = contents;
  const { store, settings, place } = player;
  const failedReads = (): number => store.failedReads + player.sharedStore.failedReads;
  const failedBefore = failedReads();
  await rescueRounds(player);

  const piles = new Piles(collections);
  const readAll = await gatherRecords(contents, piles);
  const lists = contents.lists.map(({ field, load, isEntry }) => {
    const entries = load(player);
    for (const entry of entries) if (!isEntry(entry)) piles.add('setAside', entry);
    return [field, entries.filter(isEntry)] as const;
  });
  const values = exportValues(contents);
  for (const key of store.keys(SET_ASIDE_PREFIX)) piles.add('setAside', { key, text: store.readText(key) });
  settings.reload();
  const fields = {
    name: player.name() ?? null,
    settings: settings.chosen.peek(),
    ...Object.fromEntries(lists),
    ...(Object.keys(values).length > 0 && { values }),
  };
  const empty =
    [...Object.values(piles.records), piles.aside].every(({ size }) => size === 0) &&
    lists.every(([, entries]) => entries.length === 0) &&
    begunRounds(player, values).length === 0;
  return { place, fields, piles, whole: readAll && failedReads() === failedBefore, empty };
}

/** Resolves to whether all could be read. */
async function gatherRecords({ player, collections }: Contents, piles: Piles): Promise<boolean> {
  const names = COLLECTIONS.filter((name) => name === 'rounds' || player.place === FIRST_PLAYER);
  let whole = true;
  for (const name of names) {
    const collection = collections[name];
    for (const record of collection.held()) piles.addSound(name, record);
    try {
      for await (const entries of collection.entries()) {
        for (const { stored, reading } of entries) {
          if (reading.kind === 'damaged') piles.add(name, stored);
          else piles.addSound(name, stored);
        }
      }
      for (const stored of await collection.backend.readAside()) piles.add('setAside', stored, names);
    } catch (error) {
      player.problems.reportError(error);
      whole = false;
    }
  }
  return whole;
}
