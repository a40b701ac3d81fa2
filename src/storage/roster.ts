import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { allOk, ok, type Result, refuse } from '../core/result.ts';
import { newId, timestamp } from '../core/round.ts';
import { quoted, sameName } from '../core/text.ts';
import { defineFormat } from './format.ts';
import { t } from './messages/index.ts';
import type { Tried } from './problems.ts';
import { SET_ASIDE_PREFIX, type Store } from './store.ts';

/** The first player's keys have no prefix. */
export const FIRST_PLAYER = 'first';
export const PLAYER_PREFIX = 'zihin:player:';
/** Plain text, as the original Bir İşlem web game kept it. */
export const NAME_KEY = 'birIslem:playerName';
export const NAME_LENGTH = 40;
export const IDENTITY_KEY = 'zihin:identity';
/** In sessionStorage, this tab's player; in localStorage, the one that a new tab starts with. */
export const PLAYING_KEY = 'zihin:playing';
/** The folder that the command line served last, so that each run chooses it once. */
export const SERVED_KEY = 'zihin:served-pictures';
const MOST_PLAYERS = 40;

/** The device's own keys, which lie among the first player's. */
const DEVICE_KEYS = [PLAYER_PREFIX, PLAYING_KEY, SERVED_KEY, `${SET_ASIDE_PREFIX}birIslem:`];

/** It becomes part of a file's name. */
export const playerId = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/), v.notValue(FIRST_PLAYER));

/** Each player has a key of their own rather than a line in a list, so that no one fault loses them all. */
export const identityFormat = defineFormat({
  version: 1,
  schema: v.object({
    id: v.optional(playerId),
    /** What other devices called them before they were found to be one player. */
    otherIds: v.optional(v.array(playerId)),
    addedAt: timestamp,
    removed: v.optional(v.boolean()),
  }),
});
type Identity = Parameters<typeof identityFormat.mark>[0];

export type Member = {
  /** Where their data is on this device. */
  seat: string;
  /** Their own id first. The first player's is stored only when `idAt` is first asked for it. */
  ids: string[];
  name: string | undefined;
  /** The name, or failing that a number. */
  label: string;
};

/** A name as it may be shown, whatever was stored or imported. */
export function shownName(text: string | null | undefined): string | undefined {
  return [...(text ?? '').trim().slice(0, 2 * NAME_LENGTH)].slice(0, NAME_LENGTH).join('') || undefined;
}

export function prefixOf(seat: string): string {
  return seat === FIRST_PLAYER ? '' : `${PLAYER_PREFIX}${seat}:`;
}

/** The players of a device. */
export class Roster {
  /** Goes up at every change made here, for screens to redraw by. */
  readonly revision = signal(0);

  /** Told of each new name, with the name that the player had before. */
  onRenamed: (seat: string, before: string | undefined) => void = () => undefined;

  constructor(private readonly shared: Store) {}

  /** In the order in which they were added. There is always one. */
  seats(): string[] {
    const others = this.shared
      .keys(PLAYER_PREFIX)
      .filter((key) => key.endsWith(`:${IDENTITY_KEY}`))
      .map((key) => key.slice(PLAYER_PREFIX.length, -IDENTITY_KEY.length - 1))
      .map((seat) => ({ seat, addedAt: this.identity(seat)?.addedAt ?? 0 }))
      .sort((a, b) => a.addedAt - b.addedAt || (a.seat < b.seat ? -1 : 1))
      .map(({ seat }) => seat);
    const isGone = this.identity(FIRST_PLAYER)?.removed && others.length > 0;
    return isGone ? others : [FIRST_PLAYER, ...others];
  }

  all(): Member[] {
    return this.seats().map((seat, index) => {
      const name = this.nameAt(seat);
      return { seat, ids: this.idsAt(seat), name, label: name ?? t().player(index + 1) };
    });
  }

  /** The id that goes onto all that leaves a player: scores and backups. */
  idAt(seat: string): string {
    const [known] = this.idsAt(seat);
    if (known) return known;
    const id = newId(0);
    this.shared.update(IDENTITY_KEY, identityFormat, (own) => ({ id, addedAt: 0, ...own }));
    return this.idsAt(seat)[0] ?? id;
  }

  nameAt(seat: string): string | undefined {
    return shownName(this.shared.readText(prefixOf(seat) + NAME_KEY));
  }

  /** A name that no other player has, or what is wrong with it, in words. */
  checkName(text: string, ownSeat?: string): Result<string, string> {
    const name = text.trim();
    if (name === '') return refuse(t().noName);
    if ([...name].length > NAME_LENGTH) return refuse(t().longName(NAME_LENGTH));
    const isTaken = this.all().some(({ seat, label }) => seat !== ownSeat && sameName(label, name));
    return isTaken ? refuse(t().takenName(quoted(name))) : ok(name);
  }

  /** Gives the new player's seat, or why there is none, in words. */
  add(text: string): Result<string, string> {
    if (this.seats().length >= MOST_PLAYERS) return refuse(t().tooManyPlayers(MOST_PLAYERS));
    const name = this.checkName(text);
    if (!name.ok) return name;
    const id = newId(Date.now());
    return this.admit(id).ok && this.rename(id, name.value).ok ? ok(id) : refuse(t().notAdded);
  }

  /** Makes a seat for a player of this id. */
  admit(id: string): Tried {
    const last = this.seats().at(-1) ?? FIRST_PLAYER;
    const addedAt = Math.max(Date.now(), (this.identity(last)?.addedAt ?? 0) + 1);
    return this.setIdentity(id, { addedAt });
  }

  /** Notes that a player also goes by these ids. */
  addIds(seat: string, ids: readonly string[]): Tried {
    const known = this.idsAt(seat);
    const [id, ...otherIds] = new Set([...known, ...ids]);
    if (ids.every((each) => known.includes(each))) return ok(undefined);
    const identity = { addedAt: 0, ...this.identity(seat), id };
    return this.setIdentity(seat, otherIds.length > 0 ? { ...identity, otherIds } : identity);
  }

  rename(seat: string, name: string, before = this.nameAt(seat)): Tried {
    const saved = this.shared.writeText(prefixOf(seat) + NAME_KEY, name);
    this.onRenamed(seat, before);
    this.revision.value++;
    return saved;
  }

  /** Removes a player and their stored values. Their history is the shell's to remove. */
  remove(seat: string): Tried {
    const isFirst = seat === FIRST_PLAYER;
    const identityKey = prefixOf(seat) + IDENTITY_KEY;
    const isOwn = (key: string): boolean => !DEVICE_KEYS.some((prefix) => key.startsWith(prefix));
    const keys = isFirst
      ? [NAME_KEY, ...this.shared.keys('zihin:').filter(isOwn)]
      : this.shared.keys(prefixOf(seat));
    // The identity goes last, so that nobody is unlisted while their data stays.
    const cleared = allOk(
      keys.filter((key) => key !== identityKey).map((key) => this.shared.writeText(key, null)),
    );
    this.revision.value++;
    if (!cleared.ok) return cleared;
    return isFirst
      ? this.setIdentity(seat, { addedAt: 0, removed: true })
      : this.shared.writeText(identityKey, null);
  }

  private idsAt(seat: string): string[] {
    const { id, otherIds = [] } = this.identity(seat) ?? {};
    const own = seat === FIRST_PLAYER ? id : seat;
    return own ? [own, ...otherIds] : [];
  }

  private identity(seat: string): Identity | undefined {
    return this.shared.read(prefixOf(seat) + IDENTITY_KEY, identityFormat);
  }

  private setIdentity(seat: string, identity: Identity): Tried {
    const key = prefixOf(seat) + IDENTITY_KEY;
    const saved = this.shared.write(key, identityFormat, identity);
    // A player held only in memory would be gone, with their rounds, at the next reload.
    if (!saved.ok) this.shared.forgetUnsaved(key);
    this.revision.value++;
    return saved;
  }
}
