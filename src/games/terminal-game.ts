import type { TerminalScreen } from '../ui/terminal/frame.ts';
import type { Shell } from './game.ts';

/** Options by their names in camel case, as they were typed. */
export type Given = Partial<Record<string, string>>;

export type OpenGame = (shell: Shell, quit: () => void) => TerminalScreen;

/** What a game tells the command line. Each command loads its own code, so that none waits for another's. */
export interface TerminalGame {
  /** As in `zihin play <name>`. */
  name: string;
  summary(): string;
  options(): [flags: string, help: string][];
  /** Throws `BadInput` for a bad option, before the screen is taken over. */
  prepare(given: Given): Promise<OpenGame>;
  /** Commands of its own that print something. */
  reports?: { name: string; summary(): string; write(shell: Shell): Promise<string> }[];
}
