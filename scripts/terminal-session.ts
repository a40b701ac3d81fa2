import { type IPty, spawn } from '@lydell/node-pty';
import unicode11 from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';

/** A program in a real pseudo-terminal, with an emulator that reads its screen. For tests and benchmarks. */
export class TerminalSession {
  readonly pty: IPty;
  readonly emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  readonly exited: Promise<number>;
  /** Everything that the program has written, escapes included. */
  output = '';

  constructor(program: string, args: string[], env: Record<string, string | undefined>) {
    this.emulator.loadAddon(new unicode11.Unicode11Addon());
    this.emulator.unicode.activeVersion = '11';
    this.pty = spawn(program, args, { cols: 80, rows: 24, env });
    this.pty.onData((text) => {
      this.output += text;
      this.emulator.write(text);
    });
    this.exited = new Promise((done) => this.pty.onExit(({ exitCode }) => done(exitCode)));
  }

  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, row) => active.getLine(active.baseY + row)?.translateToString(true) ?? '',
    );
  }

  /** Resolves once the screen shows the text, or rejects with the screen as it is. */
  until(text: string | RegExp, timeoutMs = 20_000): Promise<string> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`No ${text} on this screen:\n${this.lines.join('\n')}`)),
        timeoutMs,
      );
      const check = (): void => {
        const screen = this.lines.join('\n');
        if (typeof text === 'string' ? !screen.includes(text) : !text.test(screen)) return;
        clearTimeout(timer);
        listener.dispose();
        resolve(screen);
      };
      const listener = this.emulator.onWriteParsed(check);
      check();
    });
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }
}
