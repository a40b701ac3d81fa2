import { today } from '../../../core/calendar.ts';
import { isBegun, isFinished } from '../../../core/round.ts';
import { Table } from '../../../core/table.ts';
import { OpenRounds } from '../../../storage/open-rounds.ts';
import type { Player } from '../../../storage/player.ts';
import type { Sitting } from '../rules/record.ts';
import { namesRules, type Refusal, type State } from '../rules/rules.ts';

export type SittingTable = Table<Sitting, State, Refusal>;

export function sittingTable(player: Player, opened: () => void = () => undefined): SittingTable {
  return new Table(namesRules, new OpenRounds(player, namesRules, 'main'), { opened });
}

/** Ends the sitting on the table. One with no answer is not worth a line in the history. */
export function endSitting(table: SittingTable): void {
  const round = table.current.peek()?.round;
  if (!round || isFinished(round)) return;
  if (round.moves.length > 0) table.play({ type: 'end' });
  else table.putAway();
}

/** A sitting reaches the schedule once it has ended, which a closed tab never does. Today's may be open in another. */
export function endAbandoned(player: Player): void {
  const table = sittingTable(player);
  const onScreen = table.saved.onScreen();
  for (const round of table.saved.all()) {
    if (!isBegun(round) || round.date === today()) continue;
    table.open(round);
    endSitting(table);
  }
  table.saved.setOnScreen(onScreen);
}
