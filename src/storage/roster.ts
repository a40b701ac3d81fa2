import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { newId, timestamp } from '../core/round.ts';
import { quoted, sameName } from '../core/text.ts';
import { defineFormat } from './format.ts';
import { t } from './messages/index.ts';
import type { Store } from './store.ts';

/** The first player's data is under the keys that release 1.0.0 used for everyone. */
export const FIRST_PLAYER = 'first';
export const PLAYER_PREFIX = 'zihin:player:';
/** Plain text, as the original Bir İşlem web game kept it. */
export const NAME_KEY = 'birIslem:playerName';
export const NAME_LENGTH = 40;
export const IDENTITY_KEY = 'zihin:identity';
const MOST_PLAYERS = 40;

/** It becomes part of a file's name. */
export const playerId = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/), v.notValue(FIRST_PLAYER));

/** Each player has a key of their own rather than a line in a list, so that no one fault loses them all. */
export const identityFormat = defineFormat({
  version: 1,
  schema: v.object({ id: v.optional(playerId), addedAt: timestamp, removed: v.optional(v.boolean()) }),
});

export type Member = {
  /** Where their data is on this device. */
  place: string;
  /** The same on every device. The first player has none until there is a second. */
  id: string | undefined;
  name: string | undefined;
  /** The name, or failing that a number. */
  label: string;
};

export function prefixOf(place: string): string {
  return place === FIRST_PLAYER ? '' : `${PLAYER_PREFIX}${place}:`;
}

/** The players of a device. */
export class Roster {
  /** Goes up at every change made here, for screens to redraw by. */
  readonly revision = signal(0);

  constructor(private readonly shared: Store) {}

  /** In the order in which they were added. There is always one. */
  all(): Member[] {
    const others = this.shared
      .keys(PLAYER_PREFIX)
      .filter((key) => key.endsWith(`:${IDENTITY_KEY}`))
      .map((key) => key.slice(PLAYER_PREFIX.length, -IDENTITY_KEY.length - 1))
      .map((place) => ({ place, id: place, addedAt: this.identity(place)?.addedAt ?? 0 }))
      .sort((a, b) => a.addedAt - b.addedAt || (a.id < b.id ? -1 : 1));
    const first = this.identity(FIRST_PLAYER);
    const places =
      first?.removed && others.length > 0 ? others : [{ place: FIRST_PLAYER, id: first?.id }, ...others];
    return places.map(({ place, id }, index) => {
      const name = this.shared.readText(prefixOf(place) + NAME_KEY)?.trim() || undefined;
      return { place, id, name, label: name ?? t().player(index + 1) };
    });
  }

  idAt(place: string): string | undefined {
    return place === FIRST_PLAYER ? this.identity(place)?.id : place;
  }

  /** A name that no other player has, or what is wrong with it, in words. */
  checkName(text: string, ownPlace?: string): Result<string, string> {
    const name = text.trim();
    if (name === '') return refuse(t().noName);
    if ([...name].length > NAME_LENGTH) return refuse(t().longName(NAME_LENGTH));
    const isTaken = this.all().some(({ place, label }) => place !== ownPlace && sameName(label, name));
    return isTaken ? refuse(t().takenName(quoted(name))) : ok(name);
  }

  /** Gives the new player's place, or why there is none, in words. */
  add(text: string): Result<string, string> {
    if (this.all().length >= MOST_PLAYERS) return refuse(t().tooManyPlayers(MOST_PLAYERS));
    const name = this.checkName(text);
    if (!name.ok) return name;
    const id = newId(Date.now());
    return this.admit(id) && this.rename(id, name.value) ? ok(id) : refuse(t().notAdded);
  }

  /** Makes a place for a player of this id. Returns whether it was saved. */
  admit(id: string): boolean {
    const last = this.all().at(-1)?.place ?? FIRST_PLAYER;
    const addedAt = Math.max(Date.now(), (this.identity(last)?.addedAt ?? 0) + 1);
    if (!this.identity(FIRST_PLAYER) && !this.identifyFirst(newId(0))) return false;
    return this.setIdentity(id, { addedAt });
  }

  identifyFirst(id: string): boolean {
    return this.setIdentity(FIRST_PLAYER, { id, addedAt: 0 });
  }

  rename(place: string, name: string): boolean {
    const saved = this.shared.writeText(prefixOf(place) + NAME_KEY, name);
    this.revision.value++;
    return saved;
  }

  /** Removes a player and their stored values. Their history is the shell's to remove. */
  remove(place: string): boolean {
    const isFirst = place === FIRST_PLAYER;
    const identityKey = prefixOf(place) + IDENTITY_KEY;
    const keys = isFirst
      ? [NAME_KEY, ...this.shared.keys('zihin:').filter((key) => !key.startsWith(PLAYER_PREFIX))]
      : this.shared.keys(prefixOf(place));
    // The identity goes last, so that nobody is unlisted while their data stays.
    const cleared = keys
      .filter((key) => key !== identityKey)
      .every((key) => this.shared.writeText(key, null));
    this.revision.value++;
    return (
      cleared &&
      (isFirst
        ? this.setIdentity(place, { addedAt: 0, removed: true })
        : this.shared.writeText(identityKey, null))
    );
  }

  private identity(place: string) {
    return this.shared.read(prefixOf(place) + IDENTITY_KEY, identityFormat);
  }

  private setIdentity(place: string, identity: Parameters<typeof identityFormat.mark>[0]): boolean {
    const key = prefixOf(place) + IDENTITY_KEY;
    const saved = this.shared.write(key, identityFormat, identity);
    // A player held only in memory would be gone, with their rounds, at the next reload.
    if (!saved) this.shared.forgetUnsaved(key);
    this.revision.value++;
    return saved;
  }
}
