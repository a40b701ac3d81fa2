import { hashText } from '../core/random.ts';
import { ok, refuse } from '../core/result.ts';
import { type Format, parseJson, type Reading } from './format.ts';
import { Problems, type Tried } from './problems.ts';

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
/** A site's storage, or a terminal's folder, may hold other things too. */
export const OWN_KEY = /^(zihin|birIslem):/;

type Edit = (text: string | null) => string | null;

/** Edits not yet written, and the text that they make of `base`. */
type Unsaved = { edits: Edit[]; base: string | null; text: string | null };

/** Small values by key. It never throws, and never overwrites what it could not read. */
export class Store {
  /** Play goes on with these, and each is applied to what is really stored once that can be read and written. */
  private readonly unsaved = new Map<string, Unsaved>();
  /** A long list takes milliseconds to check, and one move may ask for it several times. */
  private readonly lastRead = new Map<string, { text: string; format: object; reading: Reading<unknown> }>();
  private frozen = false;

  constructor(
    private readonly backend: StoreBackend,
    readonly problems = new Problems(),
  ) {}

  readText(key: string): string | null {
    const found = this.fetch(key);
    return this.withEdits(key, found.ok ? found.value : null);
  }

  /** The text as it is stored, for a caller who must tell nothing from not knowing. */
  fetch(key: string): Tried<string | null> {
    return this.problems.attempt(() => this.backend.get(key));
  }

  /** `null` removes the key, whatever it holds. A change that is refused holds until the program ends. */
  writeText(key: string, text: string | null): Tried {
    this.unsaved.delete(key);
    this.note(key, () => text);
    return this.save(key, text);
  }

  /** A damaged value is moved aside and an unknown one is left alone; both read as missing. Readers share the value. */
  read<Value>(key: string, format: Format<Value>): Value | undefined {
    const found = this.find(key, format);
    const { text = null, value } = found.ok ? found.value : {};
    return this.unsaved.has(key) ? this.valueIn(key, this.withEdits(key, text), format) : value;
  }

  write<Value>(key: string, format: Format<Value>, value: Value): Tried {
    this.unsaved.delete(key);
    return this.edit(key, format, () => JSON.stringify(format.mark(value)));
  }

  /** `change` must be pure, since it may run more than once. */
  update<Value>(key: string, format: Format<Value>, change: (value: Value | undefined) => Value): Tried {
    return this.edit(key, format, (text) =>
      JSON.stringify(format.mark(change(this.valueIn(key, text, format)))),
    );
  }

  keys(prefix: string): string[] {
    const stored = this.problems.attempt(() => this.backend.keys());
    const keys = new Set([...this.unsaved.keys(), ...(stored.ok ? stored.value : [])]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  /** Zihin's values as they are now, in memory, and whether all of them could be read. */
  copy(): { store: Store; whole: boolean } {
    const store = new Store(memoryBackend(), this.problems);
    const listed = this.problems.attempt(() => this.backend.keys());
    let whole = listed.ok;
    for (const key of [...(listed.ok ? listed.value : []), ...this.unsaved.keys()]) {
      if (!OWN_KEY.test(key)) continue;
      const found = this.fetch(key);
      whole &&= found.ok;
      store.writeText(key, this.withEdits(key, found.ok ? found.value : null));
    }
    return { store, whole };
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

  private edit<Value>(key: string, format: Format<Value>, edit: Edit): Tried {
    this.note(key, edit);
    const work = (): Tried => {
      const found = this.find(key, format);
      return found.ok ? this.save(key, this.withEdits(key, found.value.text)) : found;
    };
    const locked = this.problems.attempt(() => this.backend.exclusive?.(work) ?? work());
    return locked.ok ? locked.value : locked;
  }

  private save(key: string, text: string | null): Tried {
    const saved = this.put(key, text);
    if (saved.ok) this.unsaved.delete(key);
    return saved;
  }

  /** What is under a key. If this is refused, the key must not be written. */
  private find<Value>(key: string, format: Format<Value>): Tried<{ text: string | null; value?: Value }> {
    const found = this.fetch(key);
    if (!found.ok) return found;
    const text = found.value;
    if (text === null) return ok({ text });
    const reading = this.readingOf(key, text, format);
    if (reading.kind === 'understood') return ok({ text, value: reading.value });
    const refusal = this.problems.report(reading.kind);
    if (reading.kind === 'unknown') return refusal;
    const kept = this.put(`${SET_ASIDE_PREFIX}${key}:${hashText(text) >>> 0}`, text);
    const cleared = kept.ok ? this.put(key, null) : kept;
    return cleared.ok ? ok({ text: null }) : cleared;
  }

  private valueIn<Value>(key: string, text: string | null, format: Format<Value>): Value | undefined {
    const reading = text === null ? undefined : this.readingOf(key, text, format);
    return reading?.kind === 'understood' ? reading.value : undefined;
  }

  private readingOf<Value>(key: string, text: string, format: Format<Value>): Reading<Value> {
    const last = this.lastRead.get(key);
    if (last?.text === text && last.format === format) return last.reading as Reading<Value>;
    const reading = format.read(parseJson(text));
    this.lastRead.set(key, { text, format, reading });
    return reading;
  }

  private put(key: string, text: string | null): Tried {
    if (this.frozen) return refuse('unavailable');
    return this.problems.attempt(() =>
      text === null ? this.backend.remove(key) : this.backend.set(key, text),
    );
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
