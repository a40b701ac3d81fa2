import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { dealKey } from '../../../solver/dealing/deal.ts';
import { BadLink, replaceAddress } from '../../../ui/page.tsx';
import type { Link } from '../deal/link.ts';
import { readLink } from '../deal/link.ts';
import { t } from '../messages/index.ts';
import { NumbersPlay } from '../play/play.ts';
import { GameScreen } from './board/game-screen.tsx';
import { MAIN_PLACE, type NumbersHost } from './host.ts';
import { ModeDialog } from './mode-dialog.tsx';

export function NumbersPage({ host, params }: { host: NumbersHost; params: URLSearchParams }): VNode {
  const link = readLink(params);
  if (link.ok) return <PlainGame host={host} link={link.value} />;
  return <BadLink text={link.reason} href="#/numbers?new" action={t().controls.newGame} />;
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
