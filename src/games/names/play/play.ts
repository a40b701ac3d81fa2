import { computed, signal } from '@preact/signals-core';
import { today } from '../../../core/calendar.ts';
import { freshSeed, seededRandom } from '../../../core/random.ts';
import { isBegun, isFinished } from '../../../core/round.ts';
import type { Shell } from '../../game.ts';
import { progressOf } from '../rules/order.ts';
import { isSitting, type SittingSummary } from '../rules/record.ts';
import { judge } from '../rules/spelling.ts';
import { type Card, cardFor } from './cards.ts';
import { type Cast, castOf, LEAST_PEOPLE } from './cast.ts';
import { type Feedback, forgetFeedback, notedFeedback, noteFeedback } from './feedback.ts';
import { type Knowledge, knowledgeOf, placeAfter, planSitting } from './schedule.ts';
import { setSetting } from './settings.ts';
import { endAbandoned, endSitting, type SittingTable, sittingTable } from './sittings.ts';

/** Names with no screen. */
export class NamesPlay {
  readonly table: SittingTable;
  readonly feedback = signal<Feedback | undefined>(undefined);
  /** Whether what was typed is a first name that several have. */
  readonly needsMore = signal(false);
  private readonly earlier = signal<readonly SittingSummary[]>([]);
  private readonly sittingId = computed(() => this.table.current.value?.round.id);
  /** What was known as this sitting began. */
  private readonly before = computed(() => {
    const id = this.sittingId.value;
    const cast = this.castOf(this.table.current.peek()?.round.puzzle.set ?? '');
    return (
      cast &&
      this.recall(
        cast,
        this.earlier.value.filter((sitting) => sitting.id !== id),
      )
    );
  });
  private last: { inputs: unknown[]; knowledge: Knowledge } | undefined;
  readonly card = computed(() => {
    const [playing, before] = [this.table.current.value, this.before.value];
    return playing && before && !playing.state.over
      ? cardFor(playing.round.id, playing.state, before)
      : undefined;
  });

  constructor(private readonly shell: Shell) {
    this.table = sittingTable(shell, () => this.restoreFeedback());
  }

  get isRevealed(): boolean {
    const revealed = this.table.current.value?.state.revealed;
    return revealed !== undefined && revealed === this.card.value?.person.id;
  }

  get progress(): number {
    const state = this.table.current.value?.state;
    const people = new Set(this.before.value?.standings.map(({ person }) => person.id));
    return state && !state.over ? progressOf(state, (id) => people.has(id)) : 1;
  }

  castOf(set: string): Cast | undefined {
    return castOf(set, this.shell.pictureSets.all.value);
  }

  hasPlayed(set: string): boolean {
    return this.earlier.value.some(({ puzzle }) => puzzle.set === set);
  }

  /** With the sitting just finished, which the history may not have told of yet. */
  knowledgeOf(cast: Cast): Knowledge {
    const round = this.table.current.value?.round;
    const others = this.earlier.value.filter(({ id }) => id !== round?.id);
    return this.recall(cast, round && isFinished(round) ? [...others, round] : this.earlier.value);
  }

  /** Reads the sets and the history, and goes back to today's sitting if one is under way. */
  async open(): Promise<void> {
    await this.shell.pictureSets.load();
    endAbandoned(this.shell);
    const resumed = [this.table.resumable(), ...this.table.saved.all().filter(isBegun)].find(
      (sitting) => sitting?.date === today() && this.castOf(sitting.puzzle.set),
    );
    await this.refresh();
    if (!resumed) return;
    this.table.open(resumed);
    if (!this.card.peek()) endSitting(this.table);
  }

  async refresh(): Promise<void> {
    this.earlier.value = (await this.shell.history.summaries()).filter(isSitting);
  }

  begin(cast: Cast): void {
    if (cast.people.length < LEAST_PEOPLE) return;
    const puzzle = planSitting(cast.set, this.knowledgeOf(cast), today(), seededRandom(freshSeed()));
    this.putAway();
    this.shell.settings.set(setSetting, cast.set);
    this.table.begin({
      mode: 'learn',
      puzzle: { ...puzzle, ...placeAfter(this.earlier.peek()) },
      origin: 'dealt',
    });
  }

  /** Answers are dated by their sitting, so one left open overnight ends rather than goes on. */
  setWatched(watched: boolean): void {
    this.table.setWatched(watched);
    const round = this.table.current.peek()?.round;
    if (watched && round && round.moves.length > 0 && round.date !== today()) this.finish();
  }

  /** Goes on from an introduction, or from how the last answer went. */
  next(): void {
    const card = this.card.value;
    if (this.feedback.value) this.clear();
    else if (card?.stage === 'meet') this.play({ type: 'meet', person: card.person.id });
  }

  choose(index: number): void {
    const card = this.asking('choose');
    const option = card?.options[index];
    if (!card || !option) return;
    if (option.person === card.person) this.answer(card, 'right');
    else this.answer(card, 'wrong', option.person.id);
  }

  /** With nothing typed, it shows the name. */
  submit(typed: string): void {
    const card = this.isRevealed ? undefined : this.asking('recall');
    const everyone = this.before.value?.standings.map(({ person }) => person) ?? [];
    if (!card) return;
    this.needsMore.value = false;
    if (typed.trim() === '') return void this.table.play({ type: 'reveal', person: card.person.id });
    const verdict = judge(typed, card.person, everyone);
    if (verdict.kind === 'shared') this.needsMore.value = true;
    else this.answer(card, verdict.kind, verdict.kind === 'wrong' ? verdict.takenFor : undefined);
  }

  /** The player's own word on a name that was shown. */
  mark(knew: boolean): void {
    const card = this.isRevealed && this.asking('recall');
    if (card) this.play({ type: 'recall', person: card.person.id, right: knew });
  }

  finish(): void {
    endSitting(this.table);
    this.clear();
  }

  /** Back to the set's page. */
  putAway(): void {
    this.finish();
    const round = this.table.current.peek()?.round;
    if (round && isFinished(round))
      this.earlier.value = [...this.earlier.peek().filter(({ id }) => id !== round.id), round];
    this.table.putAway();
  }

  /** Replaying a year of sittings takes a moment on a phone, so the last result is kept. */
  private recall(cast: Cast, sittings: readonly SittingSummary[]): Knowledge {
    const inputs = [cast.set, cast.title, this.shell.pictureSets.all.value, sittings.length];
    if (!this.last || inputs.some((input, index) => input !== this.last?.inputs[index]))
      this.last = { inputs, knowledge: knowledgeOf(cast, sittings) };
    return this.last.knowledge;
  }

  private asking(stage: Card['stage']): Card | undefined {
    return !this.feedback.value && this.card.value?.stage === stage ? this.card.value : undefined;
  }

  private answer(card: Card, verdict: Feedback['verdict'], takenFor?: string): void {
    const type = card.stage === 'choose' ? 'choose' : 'recall';
    const round = this.table.current.peek()?.round;
    const move = {
      type,
      person: card.person.id,
      right: verdict !== 'wrong',
      ...(takenFor && { takenFor }),
    } as const;
    if (!round || !this.play(move)) return;
    noteFeedback(this.shell.tabStore, round.id, round.moves.length, verdict);
    this.restoreFeedback();
  }

  private play(move: Parameters<SittingTable['play']>[0]): boolean {
    const played = this.table.play(move).ok;
    if (played && !this.card.peek()) endSitting(this.table);
    return played;
  }

  private restoreFeedback(): void {
    const [round, before] = [this.table.current.peek()?.round, this.before.peek()];
    this.feedback.value = round && before && notedFeedback(this.shell.tabStore, round, before);
    this.needsMore.value = false;
  }

  private clear(): void {
    forgetFeedback(this.shell.tabStore);
    this.restoreFeedback();
  }
}
