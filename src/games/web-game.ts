import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import type { Finished, Round, Summary } from '../core/round.ts';
import type { Help } from '../i18n/help.ts';
import type { Settings } from '../storage/settings.ts';
import type { Charted } from '../ui/widgets/trend-card.tsx';
import type { DailyPart, DailyTurns, Game, Shell } from './game.ts';

export type PageProps = { shell: Shell; params: URLSearchParams };

/** A page beside a game's own, at `#/` and its path. */
export type SidePage = { path: string; Page: ComponentType<PageProps>; label(): string };

/** A few words beneath a link on Home, such as how much is due. */
type Remark = (shell: Shell) => Promise<string | undefined>;

/** A round in a list. The `remark` says why it is left out of the figures. */
export type RoundLine = { name: string; facts: string; award: VNode; remark?: string };

/** A game's share of Progress. */
export type GameProgress = {
  bests?: [name: string, value: string][];
  trends: Charted[];
  /** By their titles. One with nothing in it is left out. */
  lists: [title: string, list: VNode | false][];
  lineOf(round: Summary): RoundLine;
};

export type DailyProps = {
  shell: Shell;
  part: DailyPart;
  turns: DailyTurns;
  /** For the title bar: which daily it is, the day, and the strip of its parts, which a screen with no room leaves out. */
  title: string;
  tools: ComponentChildren;
  strip: ComponentChildren;
  leave(): void;
};

export type PastRoundProps<R extends Round = Round> = { shell: Shell; round: Finished<R>; onClose(): void };

/** What a game tells the browser. It is only ever given its own rounds. */
export interface WebGame {
  game: Game;
  /** For a game that has a card on Home and a place in the header. Its page is at `#/` and the game's id. */
  card?: {
    Page: ComponentType<PageProps>;
    shortTitle(): string;
    Art: ComponentType;
    blurb(shell: Shell): string;
    class?: string;
  };
  /** Pages in Home's quiet row, which runs by `order`. */
  tools?: (SidePage & { Icon: LucideIcon; order: number; remark?: Remark })[];
  /** Pages that only other pages lead to, by their paths. */
  pages?: Record<string, ComponentType<PageProps>>;
  /** Pages that are drawn as tabs of Progress. */
  progressTabs?: SidePage[];
  help?(): Promise<Help>;
  SettingsFields?: ComponentType<{ shell: Shell }>;
  /** What a player is asked on being added. It can be changed in Settings. */
  PlayerFields?: ComponentType<{ settings: Settings }>;
  Daily?: ComponentType<DailyProps>;
  /** Stands for its parts in the day's strip, in place of their numbers. */
  DailySign?: ComponentType;
  /** Loads the code that makes its share of Progress, from its own rounds. `history` has every game's. */
  progress(): Promise<(rounds: never, shell: Shell, history: readonly Summary[]) => GameProgress>;
  /** The page that a round's line opens. */
  PastRound(props: PastRoundProps): VNode | null;
  /** Called once, as the app starts. */
  start?(shell: Shell): void;
}
