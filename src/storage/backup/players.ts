import { sameName } from '../../core/text.ts';
import { FIRST_PLAYER, type Member } from '../roster.ts';
import type { Contents } from './contents.ts';
import type { Backup, Section } from './read.ts';

/** Whose each section of a backup is on this device, adding players as needed. One with no id is the current player's. */
export async function placesFor(contents: Contents, backup: Backup): Promise<[Section, string][]> {
  const { roster, place: current } = contents.player;
  const need = (saved: boolean): void => {
    if (!saved) throw new Error('Not saved');
  };
  const sections = [backup, ...backup.others];
  for (const section of sections) {
    const [first, { id }] = [roster.all().find((member) => member.id === undefined), section.head];
    if (
      first &&
      id &&
      (await isSamePerson(contents, first, section, section === sections.find(({ head }) => head.id)))
    )
      need(roster.identifyFirst(id));
  }
  return sections.map((section) => {
    const { id } = section.head;
    const known = id === undefined ? current : roster.all().find((member) => member.id === id)?.place;
    if (known === undefined && id) need(roster.admit(id));
    return [section, known ?? id ?? current];
  });
}

/**
 * A device's only player has no id to go by. Two people's histories could never be parted again, so they are
 * joined only on a sign that they are one, or if nobody has played here yet.
 */
async function isSamePerson(
  contents: Contents,
  { name }: Member,
  { head, piles }: Section,
  isFirst: boolean,
): Promise<boolean> {
  const { rounds, whole } = await contents.of(FIRST_PLAYER).player.history.readSummaries();
  if (!whole) throw new Error('Not read');
  if (rounds.some(({ id }) => piles.records.rounds.has(id))) return true;
  if (name !== undefined) return sameName(name, head.name ?? '');
  return isFirst && rounds.length === 0;
}
