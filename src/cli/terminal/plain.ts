import { createInterface } from 'node:readline';
import { printable } from '../../core/text.ts';
import { textWidth } from '../../ui/terminal/frame.ts';
import type { Fronts, PlainGame, Printer, Quit } from '../../ui/terminal/front.ts';
import { exitOnSignals } from './signals.ts';

const PROMPT = '> ';

const { stdin, stdout } = process;

/** Plays a game line by line, with no escape sequence: for an Emacs shell, a screen reader or a script. */
export class Plain implements Printer {
  private readonly game: PlainGame;
  private flashWidth = 0;
  private isPrompting = false;

  constructor(fronts: Fronts) {
    this.game = fronts.plain(this);
  }

  async run(quit: Quit): Promise<void> {
    process.prependListener('exit', (status) => {
      this.game.setWatched(false);
      // Ctrl-C leaves the cursor behind the prompt.
      this.say(...(status === 0 ? [] : ['']));
    });
    exitOnSignals();
    process.on('SIGTSTP', () => this.suspend());
    // Nobody is reading any more.
    stdout.on('error', () => process.exit());
    // The terminal edits and echoes the line itself. Lines wait in the iterator until the game is ready.
    const input = createInterface({ input: stdin, terminal: false });
    const lines = input[Symbol.asyncIterator]();
    // An Enter pressed while a face shows is a slip, not an answer.
    let slips = 0;
    input.on('line', () => {
      if (stdin.isTTY && this.flashWidth > 0) slips++;
    });
    this.game.setWatched(true);
    await this.game.start();
    this.prompt();
    for await (const line of lines) {
      if (slips > 0) {
        slips--;
        continue;
      }
      this.isPrompting = false;
      if (!stdin.isTTY) this.say(line);
      await this.game.enter(line.trim());
      this.prompt();
    }
    this.say('');
    await quit();
  }

  say(...lines: string[]): void {
    this.flash('');
    for (const line of lines) stdout.write(`${printable(line)}\n`);
  }

  interrupt(...lines: string[]): void {
    this.say('', ...lines);
    this.prompt();
  }

  /** A carriage return is all that even a dumb terminal needs for this. */
  flash(text: string): void {
    const wipe = this.flashWidth > 0 ? `\r${' '.repeat(this.flashWidth)}\r` : '';
    this.flashWidth = textWidth(printable(text));
    if (wipe || text) stdout.write(wipe + printable(text));
  }

  private prompt(): void {
    this.isPrompting = true;
    stdout.write(PROMPT);
  }

  /** `kill` returns once the process has been continued. */
  private suspend(): void {
    this.flash('');
    this.game.setWatched(false);
    process.kill(process.pid, 'SIGSTOP');
    this.game.setWatched(true);
    if (this.isPrompting) this.prompt();
  }
}
