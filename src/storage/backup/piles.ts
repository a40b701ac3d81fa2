import type { Collection, Identified } from '../collection.ts';
import { canonical, fieldOf } from '../format.ts';
import type { CollectionName, LongList } from './contents.ts';

/** A record as JSON in bytes, which lie outside the engine's heap and take a fraction of an object's room. */
export type Packed = { id: string; finishedAt: number; bytes: Uint8Array<ArrayBuffer> };

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

function pack(record: unknown): Packed {
  const { id } = record as Identified;
  return { id, finishedAt: finishOf(record), bytes: encoder.encode(JSON.stringify(record)) };
}

export function textOf({ bytes }: Packed): string {
  return decoder.decode(bytes);
}

export function unpack(packed: Packed): unknown {
  return JSON.parse(textOf(packed));
}

/** Sorts records on their way into a backup or out of one: each id once, and the rest set aside. */
export class Piles {
  readonly records: Record<CollectionName, Map<string, Packed>> = { packs: new Map(), rounds: new Map() };
  /** By their canonical text, so each is there once. */
  readonly aside = new Set<string>();

  constructor(private readonly collections: Record<CollectionName, Collection>) {}

  /** Returns whether this record, or a different one with its id, had to be set aside. */
  add(list: LongList, stored: unknown): boolean {
    if (list !== 'setAside' && this.collections[list].read(stored).kind !== 'damaged')
      return this.addSound(list, stored);
    this.aside.add(canonical(stored));
    return true;
  }

  /** The same, for a record known not to be damaged. */
  addSound(name: CollectionName, stored: unknown): boolean {
    const { id } = stored as Identified;
    const twin = this.records[name].get(id);
    const united = twin ? this.collections[name].unite?.(unpack(twin), stored) : stored;
    const order = twin && !united ? precedence(stored, unpack(twin)) : -1;
    if (order < 0) this.records[name].set(id, pack(united ?? stored));
    if (!twin || united || order === 0) return false;
    this.aside.add(canonical(order < 0 ? unpack(twin) : stored));
    return true;
  }
}

/** Of two records with one id, the lesser stands: the first finished, and the same one on every device. */
export function precedence(a: unknown, b: unknown): number {
  const [first, second] = [canonical(a), canonical(b)];
  return first === second ? 0 : finishOf(a) - finishOf(b) || (first < second ? -1 : 1);
}

export function byId(a: Packed, b: Packed): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

function finishOf(stored: unknown): number {
  const finishedAt = fieldOf(stored, 'finishedAt');
  return typeof finishedAt === 'number' ? finishedAt : Number.MAX_SAFE_INTEGER;
}
