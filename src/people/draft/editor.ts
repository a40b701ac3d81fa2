import { signal } from '@preact/signals-core';
import { ok, type Result, refuse } from '../../core/result.ts';
import { newId } from '../../core/round.ts';
import { t } from '../messages/index.ts';
import { sizeProblem } from '../sets/edit.ts';
import type { PictureSet } from '../sets/picture-set.ts';
import type { PictureSets } from '../sets/picture-sets.ts';
import { applied } from '../sets/unite.ts';
import { changesOf, idFromContents } from './changes.ts';
import { type Draft, draftOf, isNewSet } from './draft.ts';
import type { Edit } from './edits.ts';
import { asked } from './questions.ts';

/** Answering with nothing calls the saving off. */
export type Keeping = { answer(choice?: 'keep' | 'visit'): void };

/** Holds the one draft that is open, with the steps that led to it, until it is saved or put away. */
export class Editor {
  /** The latest comes first. */
  private readonly steps = signal<readonly Draft[]>([]);
  /** Whether the first step already differs from the set. */
  private beganChanged = false;
  readonly keeping = signal<Keeping | undefined>(undefined);

  constructor(
    private readonly sets: PictureSets,
    /** Whether pages other than Zihin may be able to read what it stores. */
    private readonly isExposed: boolean,
  ) {}

  get draft(): Draft | undefined {
    return this.steps.value[0];
  }

  get canUndo(): boolean {
    return this.steps.value.length > 1;
  }

  get isChanged(): boolean {
    return this.canUndo || (this.draft !== undefined && this.beganChanged);
  }

  /** Shows a set as it is now, unless there is work that would be lost. */
  open(set: PictureSet): void {
    if (this.isChanged) return;
    this.beganChanged = false;
    this.steps.value = [draftOf(set)];
  }

  begin(draft: Draft): void {
    this.beganChanged = true;
    this.steps.value = [draft];
  }

  readonly edit = (edit: Edit): void => {
    if (this.draft) this.steps.value = [edit(this.draft), ...this.steps.value];
  };

  readonly undo = (): void => {
    if (this.canUndo) this.steps.value = this.steps.value.slice(1);
  };

  close(): void {
    this.steps.value = [];
  }

  /** Gives the id of the set, or nothing if the player has called it off, or what is wrong, in words. */
  async save(draft: Draft): Promise<Result<string | undefined, string>> {
    const open = asked(draft).length;
    if (open > 0) return refuse(t().openQuestions(open));
    const changes = changesOf(draft);
    // Another tab may have changed the set meanwhile.
    const set = isNewSet(draft) ? draft.set : this.sets.find(draft.set.id);
    if (!set) return refuse(t().noSuchSet);
    const record = applied(set, ...changes);
    const why = sizeProblem(record, isNewSet(draft) ? undefined : set);
    if (why) return refuse(why);
    if (!isNewSet(draft)) {
      if (changes.length > 0) await this.sets.edit(set.id, ...changes);
      return ok(set.id);
    }
    const keeping = await this.askKeeping();
    if (!keeping) return ok(undefined);
    const wanted = idFromContents(record);
    const id = this.sets.find(wanted) ? newId(Date.now()) : wanted;
    if (keeping === 'visit') this.sets.holdForVisit({ ...record, id });
    else await this.sets.keep({ ...record, id });
    return ok(id);
  }

  private async askKeeping(): Promise<Parameters<Keeping['answer']>[0]> {
    if (!this.isExposed || !this.sets.noneIsKept) return 'keep';
    const choice = await new Promise<Parameters<Keeping['answer']>[0]>((answer) => {
      this.keeping.value = { answer };
    });
    this.keeping.value = undefined;
    return choice;
  }
}
