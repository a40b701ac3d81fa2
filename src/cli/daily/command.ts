import { computed, type Signal, signal } from '@preact/signals-core';
import { today } from '../../core/calendar.ts';
import { type DayReport, loadReport } from '../../daily/day.ts';
import { type Edition, FULL, keepTo, ownEdition } from '../../daily/editions.ts';
import { DailyFlow } from '../../daily/flow.ts';
import { t as daily } from '../../daily/messages/index.ts';
import { type Request, readRequest } from '../../daily/request.ts';
import { TERMINAL_GAMES } from '../../games/terminal.ts';
import type { Given, OpenGame } from '../../games/terminal-game.ts';
import { Settings } from '../../storage/settings.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import type { Front, Fronts, PlainGame } from '../../ui/terminal/front.ts';
import { t } from '../messages/index.ts';
import { dayEnd, summaryLines } from './day-end.ts';

/** `zihin play daily`: each game plays its parts in turn, and the day's result is left in view. */
export async function prepareDaily(options: Given): Promise<OpenGame> {
  // What would be wrong for anyone is refused before a player is added.
  requestOf(options, FULL);
  const games = await Promise.all(TERMINAL_GAMES.flatMap(({ prepareDaily }) => prepareDaily?.() ?? []));

  return async (shell, quit): Promise<Fronts> => {
    // The shell's own settings last only as long as this terminal.
    const lasting = new Settings(shell.store);
    const request = requestOf(options, ownEdition(lasting));
    if (options.stage !== undefined) keepTo(request.edition, lasting);
    const flow = new DailyFlow(shell.history, request);
    let leaving: Promise<never> | undefined;
    const leave = (): Promise<never> => {
      leaving ??= loadReport(shell.history, request).then((day) =>
        quit(...farewell(day, flow.part?.daily.part, options)),
      );
      return leaving;
    };
    await flow.start(request.first);
    if (flow.end && !flow.end.offer) return leave();

    function frontsNow(): Fronts | undefined {
      const { part, end } = flow;
      if (end) return dayEnd(end, { open: (number) => flow.open(number), leave });
      return part && games.find(({ game }) => game === part.game)?.open(shell, part, flow, leave);
    }

    /** The front of whichever game's turn it is, or of the day's end. */
    function following<Kind extends Front>(
      choose: (fronts: Fronts) => Kind,
    ): Front & { now: Signal<Kind | undefined> } {
      const now = signal<Kind | undefined>(undefined);
      let isWatched = false;
      computed(() => flow.part?.game).subscribe(() => {
        now.peek()?.setWatched(false);
        const fronts = frontsNow();
        now.value = fronts && choose(fronts);
        now.peek()?.setWatched(isWatched);
        if (!now.peek()) void leave();
      });
      const setWatched = (watched: boolean): void => {
        isWatched = watched;
        now.peek()?.setWatched(watched);
      };
      return { now, setWatched };
    }

    return {
      screen() {
        const { now, setWatched } = following((fronts) => fronts.screen());
        return { setWatched, draw: () => now.value?.draw() ?? [], press: (key) => now.value?.press(key) };
      },
      plain(printer) {
        const { now, setWatched } = following((fronts) => fronts.plain(printer));
        let started: PlainGame | undefined;
        const start = async (): Promise<void> => {
          if (started === now.value) return;
          started = now.value;
          await (started?.start() ?? leave());
        };
        return { setWatched, start, enter: async (line) => started?.enter(line).then(start) };
      },
    };
  };
}

function requestOf(options: Given, usual: Edition): Request {
  const request = readRequest(options, { date: today(), edition: usual }, today());
  if (!request.ok) throw new BadInput(request.reason);
  return request.value;
}

/** `open` is the number of the part that was being played. */
function farewell(day: DayReport, open: number | undefined, { player, plain }: Given): string[] {
  const isOver = day.left.length === 0;
  if (isOver && !day.offer) return [...summaryLines(day), daily().done];
  // With no part named, the command opens the first that is left.
  const part = isOver ? day.offer : day.left.slice(1).find(({ number }) => number === open);
  const command = [
    'zihin play daily',
    day.date !== today() && `--date ${day.date}`,
    part && `--part ${part.place}`,
    player && `--player ${JSON.stringify(player)}`,
    plain && '--plain',
  ]
    .filter(Boolean)
    .join(' ');
  return [...summaryLines(day), t().goOnWith(command)];
}
