import * as v from 'valibot';
import type { Collection } from '../collection.ts';
import { defineFormat, type Format } from '../format.ts';
import type { Player } from '../player.ts';
import type { Tried } from '../problems.ts';
import { playerId } from '../roster.ts';
import type { Store } from '../store.ts';

export const BACKUP_MARK = 'zihin-backup';

/** Export and import have the same limits, so that whatever one writes, the other reads. */
export const BACKUP_LIMITS = { megabytes: 2000, records: 2_000_000, players: 1000 };

/** The lists of a backup that may be too long to hold as objects. Each of the first two is a collection's. */
export const COLLECTIONS = ['packs', 'rounds'] as const;
export const LONG_LISTS = [...COLLECTIONS, 'setAside'] as const;
export type CollectionName = (typeof COLLECTIONS)[number];
export type LongList = (typeof LONG_LISTS)[number];

const list = v.custom<unknown[]>(Array.isArray);
const byName = v.record(v.string(), v.unknown());

const playerFields = {
  otherIds: v.optional(v.array(playerId)),
  name: v.nullable(v.string()),
  settings: byName,
  /** Stored values, by their keys. */
  values: v.optional(byName),
  rounds: list,
  setAside: v.optional(list),
};

/** The first player's fields are at the top. Version 2 adds the other `players`; version 3, every player's ids and rounds in progress. */
export const headSchema = v.looseObject({
  format: v.literal(BACKUP_MARK),
  ...playerFields,
  id: v.optional(playerId),
  players: v.optional(
    v.pipe(v.array(v.looseObject({ id: playerId, ...playerFields })), v.maxLength(BACKUP_LIMITS.players)),
  ),
  /** Set if some of what was stored could not be read. */
  incomplete: v.optional(v.boolean()),
  packs: list,
});

/** A backup without the records of its long lists. */
export type Head = v.InferOutput<typeof headSchema>;
export const backupFormat = defineFormat<Head>({ version: 3, schema: headSchema, upgrade: (same) => same });

/** A list that a game keeps in the shared store, with a field of its own in a backup. A file may also be that list alone. */
export type SharedList = {
  field: string;
  isEntry(value: unknown): boolean;
  /** Unreadable entries included. */
  load(store: Store): unknown[];
  /** An entry that names no player is `player`'s if `isTheirRound` says so of its id. */
  merge(player: Player, entries: readonly unknown[], isTheirRound: (id: string) => boolean): Tried;
  /** Puts a player's new name on their entries. */
  rename(player: Player, before: string | undefined): void;
  /** Such as "3 scores". */
  describe(count: number): string;
};

/** A value that a game keeps in a player's store, and that goes into backups. */
export type PortableValue<Value = unknown> = {
  /** One that ends in a colon stands for every key that begins so. */
  key: string;
  format: Format<Value>;
  unite(here: Value | undefined, imported: Value, key: string): Value;
};

/** All that a backup is made from and merged into, as one player has it. */
export type Contents = Player & {
  collections: Record<CollectionName, Collection>;
  lists: readonly SharedList[];
  values: readonly PortableValue[];
  /** The same for any player of the device. */
  of(seat: string): Contents;
};
