import { canonical } from '../../storage/format.ts';
import { type Change, emptyRecord, type SetRecord } from './record.ts';

/** Two copies of one set as one: every fact of either that neither has withdrawn. The order does not matter. */
export function uniteSets(a: SetRecord, b: SetRecord): SetRecord {
  const removed = new Set([...a.removed, ...b.removed]);
  const standing = <Fact extends { id: string; person: string; at: number }>(facts: Fact[]): Fact[] =>
    distinct(
      facts
        .filter(({ id, person }) => !removed.has(id) && !removed.has(person))
        .sort(
          (x, y) => compare(x.id, y.id) || y.at - x.at || (x === y ? 0 : compare(outline(x), outline(y))),
        ),
      ({ id }) => id,
    );
  const { name, renamedAt } = (b.renamedAt - a.renamedAt || compare(b.name, a.name)) > 0 ? b : a;
  return {
    ...emptyRecord(a.id, name, a.folder),
    renamedAt,
    pictures: standing([...a.pictures, ...b.pictures]),
    writings: standing([...a.writings, ...b.writings]),
    links: distinct([...a.links, ...b.links], canonical),
    removed: [...removed].sort(),
    departures: distinct([...a.departures, ...b.departures], canonical),
  };
}

export function applied(set: SetRecord, ...changes: Change[]): SetRecord {
  const { name = '', renamedAt = 0 } = changes.find((change) => change.name !== undefined) ?? {};
  return uniteSets(set, {
    ...emptyRecord(set.id, name),
    renamedAt,
    pictures: changes.flatMap(({ pictures = [] }) => pictures),
    writings: changes.flatMap(({ writings = [] }) => writings),
    links: changes.flatMap(({ links = [] }) => links),
    removed: changes.flatMap(({ removed = [] }) => removed),
    departures: changes.flatMap(({ departures = [] }) => departures),
  });
}

/** Whether two sets differ in nothing but how a browser encoded their pictures. */
export function isSameSet(a: SetRecord, b: SetRecord): boolean {
  const [first, second] = [a, b].map((set) => outline(uniteSets(set, set)));
  return first === second;
}

function outline(value: object): string {
  return canonical(JSON.parse(JSON.stringify(value, (key, part) => (key === 'data' ? undefined : part))));
}

/** The first with each key, in the order of their keys. */
function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const byKey = new Map([...items].reverse().map((item) => [keyOf(item), item]));
  return [...byKey].sort(([a], [b]) => compare(a, b)).map(([, item]) => item);
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
