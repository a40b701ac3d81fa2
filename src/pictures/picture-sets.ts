import { signal } from '@preact/signals-core';
import { Collection, type CollectionBackend } from '../storage/collection.ts';
import { canonical, DAMAGED, fieldOf, isMarkedLater, type Reading } from '../storage/format.ts';
import type { Problems } from '../storage/problems.ts';
import { type PictureSet, pictureSetFormat } from './picture-set.ts';

type Backend = CollectionBackend & { remove?(id: string): Promise<void> };

/** The sets of players' own pictures. All players share them. */
export class PictureSets extends Collection<PictureSet> {
  /** Empty until `load` has resolved. */
  readonly all = signal<readonly PictureSet[]>([]);

  constructor(
    override readonly backend: Backend,
    problems: Problems,
  ) {
    super(backend, problems);
  }

  read(stored: unknown): Reading<PictureSet> {
    return typeof fieldOf(stored, 'id') === 'string' ? pictureSetFormat.read(stored) : DAMAGED;
  }

  owns(stored: unknown): boolean {
    return (
      fieldOf(stored, 'game') === undefined &&
      (isMarkedLater(stored) || fieldOf(stored, 'pictures') !== undefined)
    );
  }

  /** Browsers encode the same picture differently. */
  essence(stored: unknown): unknown {
    const reading = this.read(stored);
    return reading.kind === 'understood' ? reading.value.pictures.map(({ name }) => name) : stored;
  }

  async load(): Promise<void> {
    const held = this.held();
    const sets = [...(await this.orElse<readonly PictureSet[]>(this.stored(), this.all.peek())), ...held];
    this.all.value = [...new Map(sets.map((set) => [set.id, set])).values()];
  }

  /** Resolves to the set as it is kept. Release 1.0.0 gave the same pictures another id, which then stays. */
  async add(set: PictureSet): Promise<PictureSet> {
    const sameAs = ({ id, name, pictures }: PictureSet): boolean =>
      id === set.id || (name === set.name && canonical(pictures) === canonical(set.pictures));
    const known = this.all.value.find(sameAs);
    if (known) return known;
    await this.keep(set);
    this.all.value = [...this.without(set.id), set];
    return set;
  }

  async remove(id: string): Promise<void> {
    this.unsaved.delete(id);
    await this.orElse(Promise.resolve(this.backend.remove?.(id)), undefined);
    this.all.value = this.without(id);
  }

  private async stored(): Promise<PictureSet[]> {
    await this.reclaim();
    const sets: PictureSet[] = [];
    for await (const set of this.understoodRecords()) sets.push(set);
    return sets;
  }

  private without(id: string): PictureSet[] {
    return this.all.value.filter((set) => set.id !== id);
  }
}
