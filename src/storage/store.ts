import { hashText } from '../core/random.ts';
import { type Format, parseJson } from './format.ts';
import { Problems } from './problems.ts';

/** Where a store's texts are: localStorage in a browser, files in a terminal. Any call may throw. */
export interface StoreBackend {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
  /** Runs a read and a write with no other process in between, where the platform can. */
  exclusive?<Value>(work: () => Value): Value;
}

export const SET_ASIDE_PREFIX = 'zihin:set-aside:';

type Edit = (text: string | null) => string | null;

/** Edits not yet written, and the text that they make of `base`. */
type Unsaved = { edits: Edit[]; base: string | null; text: string | null };

/** What is under a key, as far as it can be used. Only a `writable` one may be replaced. */
type Found<Value> = { text: string | null; value?: Value; writable: boolean };

/** Small values by key. It never throws, and never overwrites what it could not read. */
export class Store {
  /** Goes up with each read that fails, so that a backup can tell nothing from not knowing. */
  failedReads = 0;
  /** Play goes on with these, and each is applied to what is really stored once that can be read and written. */
  private readonly unsaved = new Map<string, Unsaved>();
  private frozen = false;

  constructor(
    private readonly backend: StoreBackend,
    readonly problems = new Problems(),
  ) {}

  readText(key: string): string | null {
    return this.withEdits(key, this.find(key).text);
  }

  /** `null` removes the key, whatever it holds. Returns whether the change will outlast the program. */
  writeText(key: string, text: string | null): boolean {
    this.unsaved.delete(key);
    this.note(key, () => text);
    return this.save(key, text);
  }

  /** A damaged value is moved aside and an unknown one is left alone; both read as missing. */
  read<Value>(key: string, format: Format<Value>): Value | undefined {
    const { text, value } = this.find(key, format);
    return this.unsaved.has(key) ? valueIn(this.withEdits(key, text), format) : value;
  }

  write<Value>(key: string, format: Format<Value>, value: Value): boolean {
    this.unsaved.delete(key);
    this.note(key, () => JSON.stringify(format.mark(value)));
    return this.flush(key, format);
  }

  /** `change` must be pure, since it may run more than once. */
  update<Value>(key: string, format: Format<Value>, change: (value: Value | undefined) => Value): boolean {
    this.note(key, (text) => JSON.stringify(format.mark(change(valueIn(text, format)))));
    return this.flush(key, format);
  }

  keys(prefix: string): string[] {
    const keys = new Set([...this.unsaved.keys(), ...(this.tryRead(() => this.backend.keys()) ?? [])]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  /** Drops a change that could not be saved, rather than go on with it. */
  forgetUnsaved(key: string): void {
    this.unsaved.delete(key);
  }

  /** From now on, changes are held in memory only. */
  freeze(): void {
    this.frozen = true;
  }

  private note(key: string, edit: Edit): void {
    const { edits = [], base = null, text = null } = this.unsaved.get(key) ?? {};
    this.unsaved.set(key, { edits: [...edits, edit], base, text: edit(text) });
  }

  private withEdits(key: string, stored: string | null): string | null {
    const unsaved = this.unsaved.get(key);
    if (!unsaved) return stored;
    if (unsaved.base !== stored) {
      unsaved.base = stored;
      unsaved.text = unsaved.edits.reduce((text, edit) => edit(text), stored);
    }
    return unsaved.text;
  }

  private flush<Value>(key: string, format: Format<Value>): boolean {
    const work = (): boolean => {
      const { text, writable } = this.find(key, format);
      return writable && this.save(key, this.withEdits(key, text));
    };
    try {
      return this.backend.exclusive ? this.backend.exclusive(work) : work();
    } catch (error) {
      this.problems.reportError(error);
      return false;
    }
  }

  private save(key: string, text: string | null): boolean {
    return this.put(key, text) && this.unsaved.delete(key);
  }

  private find<Value>(key: string, format?: Format<Value>): Found<Value> {
    const text = this.tryRead(() => this.backend.get(key));
    if (text === undefined) return { text: null, writable: false };
    if (text === null || !format) return { text, writable: true };
    const reading = format.read(parseJson(text));
    if (reading.kind === 'understood') return { text, value: reading.value, writable: true };
    this.problems.report(reading.kind);
    return { text: null, writable: reading.kind === 'damaged' && this.setAside(key, text) };
  }

  private setAside(key: string, text: string): boolean {
    return this.put(`${SET_ASIDE_PREFIX}${key}:${hashText(text) >>> 0}`, text) && this.put(key, null);
  }

  private put(key: string, text: string | null): boolean {
    if (this.frozen) return false;
    try {
      if (text === null) this.backend.remove(key);
      else this.backend.set(key, text);
      return true;
    } catch (error) {
      this.problems.reportError(error);
      return false;
    }
  }

  private tryRead<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      this.failedReads++;
      this.problems.reportError(error);
      return undefined;
    }
  }
}

export function memoryBackend(): StoreBackend {
  const texts = new Map<string, string>();
  return {
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => texts.set(key, text),
    remove: (key) => texts.delete(key),
    keys: () => [...texts.keys()],
  };
}

function valueIn<Value>(text: string | null, format: Format<Value>): Value | undefined {
  const reading = text === null ? undefined : format.read(parseJson(text));
  return reading?.kind === 'understood' ? reading.value : undefined;
}
