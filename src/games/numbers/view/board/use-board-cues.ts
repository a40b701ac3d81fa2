import { useCues } from '../../../../ui/sound.ts';
import { isRefusal } from '../../play/board.ts';
import type { NumbersPlay } from '../../play/play.ts';

const ENDINGS = { exact: 'win', timeUp: 'timeUp', accept: 'miss', reveal: 'miss' } as const;

export function useBoardCues({ board, table }: NumbersPlay): void {
  useCues(board.notice, (notice) =>
    notice?.kind === 'bell' ? 'timeUp' : notice && isRefusal(notice) ? 'refusal' : undefined,
  );
  // A step selects its result too, but has a sound of its own.
  useCues(board.selection, (now, before) =>
    now.slot !== undefined && (now.op || !before.op) ? 'pick' : undefined,
  );
  useCues(table.current, (now, before) => {
    if (!now || now.round.id !== before?.round.id || before.round.result) return undefined;
    if (now.round.result) return ENDINGS[now.round.result.ending];
    if (now.state.steps.length === before.state.steps.length) return undefined;
    return now.state.steps.length > before.state.steps.length ? 'step' : 'pick';
  });
}
