import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.ts';
import { BadLink, replaceAddress } from '../../../ui/page.tsx';
import { describeDealProblem } from '../describe.ts';
import { type DealProblem, readDeal, readMode } from '../link.ts';
import { t } from '../messages/index.ts';
import type { ModeName } from '../modes.ts';
import { NumbersPlay } from '../play.ts';
import { type Deal, dealKey } from '../record.ts';
import { GameScreen } from './game-screen.tsx';
import { MAIN_PLACE, type NumbersHost } from './host.ts';
import { ModeDialog } from './mode-dialog.tsx';

type Link = { deal?: Deal; mode?: ModeName; origin: 'link' | 'solver'; fresh?: boolean };

export function NumbersPage({ host, params }: { host: NumbersHost; params: URLSearchParams }): VNode {
  const link = useMemo(() => readLink(params), [params]);
  if (link.ok) return <PlainGame host={host} link={link.value} />;
  return (
    <BadLink text={describeDealProblem(link.reason)} href="#/numbers?new" action={t().controls.newGame} />
  );
}

function PlainGame({ host, link: { deal, mode, origin, fresh } }: { host: NumbersHost; link: Link }): VNode {
  const [choosing, setChoosing] = useState(false);
  const play = useMemo(() => {
    const play = new NumbersPlay(host, host.run, { place: MAIN_PLACE, dealer: host.dealer });
    if (deal) play.openDeal(deal, mode ?? 'classic', origin);
    else if (fresh || (mode && mode !== play.table.last()?.mode))
      play.turns.take(() => play.deal(mode ?? 'classic'));
    else play.resume();
    return play;
  }, []);

  const round = play.table.current.value?.round;
  const linkIsSpent = round && (deal ? dealKey(round.puzzle) !== dealKey(deal) : fresh || mode !== undefined);
  useLayoutEffect(() => {
    if (linkIsSpent) replaceAddress('#/numbers');
  }, [linkIsSpent]);

  const modeButton = round && (
    <button type="button" class="button quiet" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
      {t().modes[round.mode]}
      <ChevronDown size={18} />
    </button>
  );
  return (
    <GameScreen host={host} play={play} title={t().title} tools={modeButton}>
      {choosing && round && (
        <ModeDialog
          settings={host.settings}
          current={round.mode}
          onDeal={(chosen) => play.turns.take(() => play.deal(chosen))}
          onClose={() => setChoosing(false)}
        />
      )}
    </GameScreen>
  );
}

function readLink(params: URLSearchParams): Result<Link, DealProblem> {
  const modeText = params.get('mode');
  const mode = modeText === null ? ok(undefined) : readMode(modeText);
  if (!mode.ok) return mode;
  const origin = params.get('from') === 'solver' ? 'solver' : 'link';
  if (!params.has('tiles') && !params.has('target'))
    return ok({ mode: mode.value, origin, fresh: params.has('new') });
  const deal = readDeal(params.get('tiles') ?? '', params.get('target') ?? '', mode.value ?? 'classic');
  return deal.ok ? ok({ deal: deal.value, mode: mode.value, origin }) : deal;
}
