import { signal } from '@preact/signals-core';
import { isFinished } from '../../../core/round.ts';
import { common } from '../../../i18n/messages/index.ts';
import type { Line } from '../../../ui/terminal/frame.ts';
import type { Quit, TerminalScreen } from '../../../ui/terminal/front.ts';
import { drawHelp } from '../../../ui/terminal/help.ts';
import { t } from '../messages/index.ts';
import { helpText } from '../play/describe.ts';
import { actionFor, DECLARE_KEY } from '../play/keys.ts';
import type { NumbersPlay } from '../play/play.ts';
import type { Remarks } from '../play/remarks.ts';
import type { Walk } from '../play/walk.ts';
import type { NumbersRound } from '../rules/record.ts';
import { movesFor } from '../rules/rules.ts';
import { drawRound, type Typed } from './draw.ts';
import { drawReview } from './draw-review.ts';
import { CONFIRM_KEY, type Coach, REVIEW_KEY, WEAKEST_KEY } from './words.ts';

type Reviewing = { round: NumbersRound; walk: Walk };

/** Adds to the shared keys what a page gets from the browser: help, a text field, the review and a way out. */
export class NumbersTerminal implements TerminalScreen {
  private readonly helping = signal(false);
  private readonly typed = signal<Typed | undefined>(undefined);
  private readonly remarks = signal<Remarks | undefined>(undefined);
  private readonly reviewing = signal<Reviewing | undefined>(undefined);

  constructor(
    private readonly play: NumbersPlay,
    private readonly coach: Coach,
    private readonly quit: Quit,
  ) {
    // Seeing the solution ends the chance of more stars, so it changes the remarks too.
    for (const source of [play.table.current, play.solution]) source.subscribe(() => void this.remarkOn());
  }

  draw(): Line[] {
    const reviewing = this.reviewing.value;
    if (reviewing) return drawReview(reviewing.round, reviewing.walk, (key) => this.press(key));
    if (!this.helping.value)
      return drawRound(this.play, { typed: this.field(), remarks: this.remarks.value }, (key) =>
        this.press(key),
      );
    const { rules, keys } = helpText(this.play.table.last());
    return drawHelp({ rules, keys: [...keys, [REVIEW_KEY, t().review], ['Q', common().quit]] });
  }

  press(key: string): void {
    // In turn, so that `=` typed ahead of the deal, or `q` behind a hint, keeps its place.
    this.play.turns.take(() => this.actOn(key));
  }

  setWatched(watched: boolean): void {
    this.play.table.setWatched(watched && !this.helping.peek());
  }

  private actOn(key: string): unknown {
    const { play } = this;
    const letter = key.toUpperCase();
    this.typed.value = this.field();
    if (this.typed.value) return this.edit(this.typed.value, key);
    if (play.question.value) return play.answer(letter === CONFIRM_KEY);
    if (this.helping.value) return this.toggleHelp();
    if (letter === 'Q') return this.quit();
    if (this.reviewing.value) return this.walkOn(this.reviewing.value, key);
    if (key === '?') return this.toggleHelp();
    if (letter === REVIEW_KEY) return this.openReview();
    const weakest = this.remarks.value?.weakest;
    if (letter === WEAKEST_KEY && weakest)
      return play.open({ mode: 'countdown', large: weakest.large, fresh: true });
    if (key === '=' && play.can('step')) this.typed.value = { text: '' };
    else if (letter === DECLARE_KEY && play.can('declare'))
      this.typed.value = { text: '', isDeclaration: true };
    else if (actionFor(key)?.type === 'digit' && play.time.awaitsDeclaration.value)
      this.typed.value = { text: key, isDeclaration: true };
    else return play.actOn(key);
    return undefined;
  }

  /** A field closes once the round can no longer take what it is for. */
  private field(): Typed | undefined {
    const typed = this.typed.value;
    return this.play.can(typed?.isDeclaration ? 'declare' : 'step') ? typed : undefined;
  }

  private async remarkOn(): Promise<void> {
    const round = this.play.table.current.peek()?.round;
    this.remarks.value = undefined;
    const remarks = round && isFinished(round) ? await this.coach.remarks(round) : undefined;
    if (remarks && round === this.play.table.current.peek()?.round) this.remarks.value = remarks;
  }

  private async openReview(): Promise<void> {
    const round = this.play.table.current.value?.round;
    if (round?.result) this.reviewing.value = { round, walk: await this.coach.review(round) };
  }

  private walkOn({ round, walk }: Reviewing, key: string): void {
    const letter = key.toUpperCase();
    walk.press(key);
    if (letter === 'R') this.play.opener.retry(round, movesFor(walk.stepsSoFar));
    if (key === 'Escape' || letter === 'R' || letter === REVIEW_KEY) this.reviewing.value = undefined;
  }

  private toggleHelp(): void {
    this.helping.value = !this.helping.value;
    this.setWatched(true);
  }

  private edit({ text, isDeclaration }: Typed, key: string): void {
    if (key === 'Escape') this.typed.value = undefined;
    else if (key === 'Backspace') this.typed.value = { isDeclaration, text: [...text].slice(0, -1).join('') };
    else if ([...key].length === 1) this.typed.value = { isDeclaration, text: text + key };
    else if (key === 'Enter') {
      const played = isDeclaration ? this.play.declare(text) : this.play.playExpression(text);
      this.typed.value = played.ok ? undefined : { isDeclaration, text, problem: played.reason };
    }
  }
}
