import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { hashText } from './random.ts';
import { isNewer } from './round.ts';

/** Small texts by key: localStorage in a browser, files in a terminal. Any call may throw. */
export interface Shelf {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
  /** Runs a read and a write with no other process in between, where the platform can. */
  exclusive?<Value>(work: () => Value): Value;
}

export type StorageProblem = 'unavailable' | 'full' | 'damaged' | 'newer';

export const SET_ASIDE_PREFIX = 'zihin:set-aside:';

/** A shelf that never throws and never overwrites what it could not read. */
export class Store {
  readonly problems = signal<readonly StorageProblem[]>([]);
  /** Values that could not be written, so that play goes on until the program ends. */
  private readonly unsaved = new Map<string, string | null>();
  private readonly protectedKeys = new Set<string>();
  private frozen = false;

  constructor(private readonly shelf: Shelf) {}

  report(problem: StorageProblem): void {
    const known = this.problems.peek();
    if (!known.includes(problem)) this.problems.value = [...known, problem];
  }

  reportError(error: unknown): void {
    this.report(/quota|ENOSPC/i.test(String(error)) ? 'full' : 'unavailable');
  }

  readText(key: string): string | null {
    const unsaved = this.unsaved.get(key);
    if (unsaved !== undefined) return unsaved;
    try {
      return this.shelf.get(key);
    } catch (error) {
      this.reportError(error);
      this.protectedKeys.add(key);
      return null;
    }
  }

  /** `null` removes the key. Returns whether the change will outlast the program. */
  writeText(key: string, text: string | null): boolean {
    this.unsaved.set(key, text);
    if (this.frozen || this.protectedKeys.has(key)) return false;
    try {
      if (text === null) this.shelf.remove(key);
      else this.shelf.set(key, text);
      return this.unsaved.delete(key);
    } catch (error) {
      this.reportError(error);
      return false;
    }
  }

  /** A damaged value is moved aside and a newer one is left alone; both read as missing. */
  read<Value>(key: string, schema: v.GenericSchema<Value>): Value | undefined {
    const text = this.readText(key);
    if (text === null) return undefined;
    const value = parseJson(text);
    if (isNewer(value)) {
      this.protectedKeys.add(key);
      this.report('newer');
      return undefined;
    }
    if (v.is(schema, value)) return value;
    this.setAside(key, text);
    return undefined;
  }

  write(key: string, value: unknown): boolean {
    return this.writeText(key, JSON.stringify(value));
  }

  update<Value>(
    key: string,
    schema: v.GenericSchema<Value>,
    change: (value: Value | undefined) => Value,
  ): boolean {
    const work = (): boolean => this.write(key, change(this.read(key, schema)));
    try {
      return this.shelf.exclusive ? this.shelf.exclusive(work) : work();
    } catch (error) {
      this.reportError(error);
      return false;
    }
  }

  keys(prefix: string): string[] {
    const keys = new Set(this.unsaved.keys());
    try {
      for (const key of this.shelf.keys()) keys.add(key);
    } catch (error) {
      this.reportError(error);
    }
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  /** Removes a key even if it could not be read: only for when the player asks for that. */
  erase(key: string): void {
    this.protectedKeys.delete(key);
    this.writeText(key, null);
  }

  /** From now on, changes are held in memory only. */
  freeze(): void {
    this.frozen = true;
  }

  private setAside(key: string, text: string): void {
    this.report('damaged');
    const copied = this.writeText(`${SET_ASIDE_PREFIX}${key}:${hashText(text) >>> 0}`, text);
    if (!copied) this.protectedKeys.add(key);
    this.writeText(key, null);
  }
}

export function memoryShelf(): Shelf {
  const texts = new Map<string, string>();
  return {
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => texts.set(key, text),
    remove: (key) => texts.delete(key),
    keys: () => [...texts.keys()],
  };
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
