import { signal } from '@preact/signals-core';
import type { Line, TerminalScreen } from '../../../ui/terminal/frame.ts';
import { drawHelp } from '../../../ui/terminal/help.ts';
import { helpText } from '../play/describe.ts';
import type { NumbersPlay } from '../play/play.ts';
import { drawRound, type Typed } from './draw.ts';

/** Adds to the shared keys what a page gets from the browser: a help screen, a text field and a way out. */
export class NumbersTerminal implements TerminalScreen {
  private readonly helping = signal(false);
  private readonly typed = signal<Typed | undefined>(undefined);

  constructor(
    private readonly play: NumbersPlay,
    private readonly quit: () => void,
  ) {}

  draw(): Line[] {
    return this.helping.value
      ? drawHelp(helpText(this.play.table.last()))
      : drawRound(this.play, this.typed.value, this.quit);
  }

  press(key: string): void {
    // In turn, so that `=` typed ahead of the deal, or `q` behind a hint, keeps its place.
    this.play.turns.take(() => {
      if (!this.play.can('accept')) this.typed.value = undefined;
      if (this.typed.value) this.edit(this.typed.value.text, key);
      else if (this.helping.value || key === '?') this.toggleHelp();
      else if (key === '=' && this.play.can('accept')) this.typed.value = { text: '' };
      else if (key.toLowerCase() === 'q') this.quit();
      else return this.play.actOn(key);
      return undefined;
    });
  }

  setWatched(watched: boolean): void {
    this.play.table.setWatched(watched && !this.helping.peek());
  }

  stop(): void {
    this.setWatched(false);
  }

  private toggleHelp(): void {
    this.helping.value = !this.helping.value;
    this.setWatched(true);
  }

  private edit(text: string, key: string): void {
    if (key === 'Escape') this.typed.value = undefined;
    else if (key === 'Backspace') this.typed.value = { text: [...text].slice(0, -1).join('') };
    else if ([...key].length === 1) this.typed.value = { text: text + key };
    else if (key === 'Enter') {
      const played = this.play.playExpression(text);
      this.typed.value = played.ok ? undefined : { text, problem: played.reason };
    }
  }
}
