// Which player of a backup is which player of this device. Two histories that are joined can never be parted again.
import { sameName } from '../../core/text.ts';
import { type Member, Roster, shownName } from '../roster.ts';
import type { Contents } from './contents.ts';
import type { Backup, Section } from './read.ts';
import { begunRounds } from './rounds-in-progress.ts';
import { exportValues } from './values.ts';

/** What a player is known by. `rounds` has the ids of those finished or begun. */
type Signs = { ids: string[]; name: string | undefined; rounds: Set<string> };
type Resident = Member & Signs;

/**
 * One player of a backup, and their `seat` on this device. With none they are added as someone new,
 * but if there are `candidates` they may be one of those, which only the user can say.
 */
export type Guest = Signs & { section: Section; seat?: string; candidates: Member[] };

/** Changes nothing. Gives nothing if the players here, or their histories, cannot be read. */
export async function recognise(player: Contents, backup: Backup): Promise<Guest[] | undefined> {
  const residents = await residentsOf(player);
  if (!residents) return undefined;
  const isUnused = residents.length === 1 && residents.every(isBlank);
  const guests = [backup, ...backup.others].map((section): Guest => {
    const signs = signsIn(player, section);
    const known =
      residents.find((resident) => sharesId(resident, signs)) ??
      residents.find((resident) => sharesRound(resident, signs) && !namesDiffer(resident, signs));
    // Such as a bare list of scores, or picture sets from a device on which nobody has played.
    const isNobody = isBlank(signs) && (signs.ids.length === 0 || !isUnused);
    return isNobody && !known
      ? { ...signs, ids: [], section, seat: player.seat, candidates: [] }
      : { ...signs, section, seat: known?.seat, candidates: [] };
  });

  const players = guests.filter(isSomeone);
  const strangers = players.filter(({ seat }) => !seat);
  const free = residents.filter(({ seat }) => players.every((guest) => guest.seat !== seat));
  const [isAloneHere, isAloneThere] = [residents.length === 1, players.length === 1];
  const suits = (resident: Resident, guest: Guest): boolean => {
    if (isUnused) return guest === strangers[0];
    if (isAloneHere && isAloneThere) return !namesDiffer(resident, guest);
    return (isAloneHere || isAloneThere) && sharesName(resident, guest);
  };
  const [pair, rival] = strangers.flatMap((guest) =>
    free.filter((resident) => suits(resident, guest)).map(({ seat }) => ({ guest, seat })),
  );
  if (pair && !rival) {
    pair.guest.seat = pair.seat;
    // Whoever comes to play on each of two unused devices need not be one person.
    if (isBlank(pair.guest)) pair.guest.ids = [];
  } else {
    for (const guest of strangers) {
      const resembles = (resident: Resident): boolean =>
        sharesName(resident, guest) || sharesRound(resident, guest);
      guest.candidates = isAloneThere ? free : free.filter(resembles);
    }
  }
  return guests;
}

export function isSomeone(guest: Guest): boolean {
  return guest.ids.length > 0 || !isBlank(guest);
}

/** The user's word on who a guest is. If Zihin knows them as another player, their ids stay with that one. */
export function seated(guest: Guest, seat: string | undefined): Guest {
  return { ...guest, seat, ids: guest.seat && guest.seat !== seat ? [] : guest.ids };
}

/** The first player of this device who is there twice, as the earlier and the later of the two. */
export async function findTwins(player: Contents): Promise<[Member, Member] | undefined> {
  if (player.roster.seats().length === 1) return undefined;
  const residents = (await residentsOf(player)) ?? [];
  for (const [index, later] of residents.entries()) {
    const isTwin = (earlier: Resident): boolean =>
      sharesId(earlier, later) ||
      (sameName(earlier.name ?? '', later.name ?? '') && sharesRound(earlier, later));
    const earlier = residents.slice(0, index).find(isTwin);
    if (earlier) return [earlier, later];
  }
  return undefined;
}

async function residentsOf(player: Contents): Promise<Resident[] | undefined> {
  const shared = player.sharedStore.copy();
  if (!shared.whole) return undefined;
  const residents: Resident[] = [];
  for (const member of new Roster(shared.store).all()) {
    const own = player.of(member.seat);
    const { rounds, whole } = await own.history.readSummaries();
    if (!whole) return undefined;
    const begun = begunRounds(own, exportValues(own, own.store));
    residents.push({ ...member, rounds: new Set([...rounds.map(({ id }) => id), ...begun]) });
  }
  return residents;
}

function signsIn(player: Contents, { head, piles }: Section): Signs {
  return {
    ids: head.id ? [head.id, ...(head.otherIds ?? [])] : [],
    name: shownName(head.name),
    rounds: new Set([...piles.records.rounds.keys(), ...begunRounds(player, head.values ?? {})]),
  };
}

function isBlank({ name, rounds }: Signs): boolean {
  return name === undefined && rounds.size === 0;
}

function sharesId(a: Signs, b: Signs): boolean {
  return a.ids.some((id) => b.ids.includes(id));
}

function sharesRound(a: Signs, b: Signs): boolean {
  return [...a.rounds].some((id) => b.rounds.has(id));
}

function sharesName(a: Signs, b: Signs): boolean {
  return a.name !== undefined && b.name !== undefined && sameName(a.name, b.name);
}

function namesDiffer(a: Signs, b: Signs): boolean {
  return a.name !== undefined && b.name !== undefined && !sameName(a.name, b.name);
}
