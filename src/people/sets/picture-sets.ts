import { signal } from '@preact/signals-core';
import { inTurn } from '../../core/result.ts';
import { Collection, type CollectionBackend } from '../../storage/collection.ts';
import { DAMAGED, fieldOf, type Reading } from '../../storage/format.ts';
import type { Problems, Tried } from '../../storage/problems.ts';
import { pictureSetFormat } from './format.ts';
import { byName, type PictureSet, withPeople } from './picture-set.ts';
import type { Change, SetRecord } from './record.ts';
import { applied, isSameSet, uniteSets } from './unite.ts';

/** The sets of players' own pictures. All players share them. */
export class PictureSets extends Collection<SetRecord> {
  /** Empty until `load` has resolved. */
  readonly all = signal<readonly PictureSet[]>([]);
  /** The sets that will not outlast this page as they are, by id: storage refused them, or the player wished it. */
  readonly unkept = signal<ReadonlyMap<string, 'refused' | 'visit'>>(new Map());
  /** Told of each set that is stored or removed here, for the sake of other tabs. */
  onChange: (change: { editedSet: string } | { removedSet: string }) => void = () => undefined;

  constructor(
    backend: CollectionBackend,
    problems: Problems,
    /** Removes every round that was played with a set. */
    private readonly forgetRounds: (id: string) => Promise<Tried>,
  ) {
    super(backend, problems);
  }

  read(stored: unknown): Reading<SetRecord> {
    return typeof fieldOf(stored, 'id') === 'string' ? pictureSetFormat.read(stored) : DAMAGED;
  }

  override readonly unite = (a: unknown, b: unknown): unknown => {
    const [first, second] = [this.read(a), this.read(b)];
    if (first.kind !== 'understood' || second.kind !== 'understood') return undefined;
    const united = uniteSets(first.value, second.value);
    return isSameSet(united, first.value) ? a : isSameSet(united, second.value) ? b : united;
  };

  /** Whether the player has yet to have a set stored. */
  get noneIsKept(): boolean {
    return this.all.peek().every(({ id }) => this.unkept.peek().get(id) === 'visit');
  }

  find(id: string): PictureSet | undefined {
    return this.all.peek().find((set) => set.id === id);
  }

  async load(): Promise<void> {
    const held = this.held();
    const stored = await this.orElse(this.stored(), this.all.peek());
    const sets = new Map<string, SetRecord>();
    for (const set of [...stored, ...held, ...this.held()]) {
      // What is on screen may have an edit that is still on its way to storage.
      sets.set(set.id, uniteSets(sets.get(set.id) ?? this.find(set.id) ?? set, set));
    }
    this.all.value = [...sets.values()].map(withPeople).sort(byName);
  }

  /** Keeps a whole set. If storage has a copy, they become one. */
  override async keep(set: SetRecord): Promise<Tried> {
    const record = this.show(set);
    const saved = await super.keep(record);
    if (!saved.ok) this.noteUnkept(set.id, 'refused');
    return saved;
  }

  /** Has a set in memory, and in backups, until the page closes. */
  holdForVisit(set: SetRecord): void {
    this.unsaved.set(set.id, this.show(set));
    this.noteUnkept(set.id, 'visit');
  }

  /** Makes changes to the set as storage has it now, whatever other tabs have done. A set that is gone stays gone. */
  async edit(id: string, ...changes: Change[]): Promise<void> {
    const known = this.find(id);
    if (!known) return;
    const edited = this.show(applied(known, ...changes));
    if (this.unkept.peek().get(id) === 'visit') return this.holdForVisit(edited);
    if (this.unsaved.has(id) || !this.backend.update) return void (await this.keep(edited));
    let isGone = false;
    const change = (stored: unknown): SetRecord | undefined => {
      isGone = stored === undefined;
      const reading = this.read(stored);
      return reading.kind === 'understood' ? applied(reading.value, ...changes) : undefined;
    };
    const stored = await this.problems.outcomeOf(this.backend.update(id, change));
    // Trying again holds the edit in memory.
    if (!stored.ok) await this.keep(edited);
    else if (stored.value) this.saved(this.show(stored.value));
    else if (isGone) this.all.value = this.without(id);
    // What is stored is damaged, or a later release's, and must not be written over.
    else this.holdForVisit(edited);
  }

  override forgetHeld(): void {
    super.forgetHeld();
    this.unkept.value = new Map();
  }

  /** The set goes last, so that a removal that failed can be tried again. */
  async remove(id: string): Promise<Tried> {
    const removed = await inTurn(
      () => this.forgetRounds(id),
      () => this.forget((stored) => fieldOf(stored, 'id') === id),
    );
    if (!removed.ok) return removed;
    this.all.value = this.without(id);
    this.noteUnkept(id, undefined);
    this.onChange({ removedSet: id });
    return removed;
  }

  protected override saved({ id }: SetRecord): void {
    this.noteUnkept(id, undefined);
    this.onChange({ editedSet: id });
  }

  /** Gives the set with whatever this tab already had of it. */
  private show(set: SetRecord): SetRecord {
    const record = uniteSets(this.find(set.id) ?? set, set);
    this.all.value = [...this.without(set.id), withPeople(record)].sort(byName);
    return record;
  }

  private noteUnkept(id: string, why: 'refused' | 'visit' | undefined): void {
    const others = [...this.unkept.peek()].filter(([other]) => other !== id);
    this.unkept.value = new Map(why ? [...others, [id, why]] : others);
  }

  private async stored(): Promise<readonly SetRecord[]> {
    const sets: SetRecord[] = [];
    for await (const set of this.understoodRecords()) sets.push(set);
    return sets;
  }

  private without(id: string): PictureSet[] {
    return this.all.peek().filter((set) => set.id !== id);
  }
}
