import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { dealKey } from '../../../solver/dealing/deal.ts';
import { BadLink, replaceAddress } from '../../../ui/page.tsx';
import type { Shell } from '../../game.ts';
import type { PageProps } from '../../web-game.ts';
import { type Link, readLink } from '../deal/link.ts';
import { t } from '../messages/index.ts';
import { MAIN_PLACE, NumbersPlay } from '../play/play.ts';
import { GameScreen } from './board/game-screen.tsx';
import { ModeDialog } from './mode-dialog.tsx';
import { dealer, search } from './search/search.ts';

export function NumbersPage({ shell, params }: PageProps): VNode {
  const link = readLink(params);
  if (link.ok) return <PlainGame shell={shell} link={link.value} />;
  return <BadLink text={link.reason} href="#/numbers?new" action={t().controls.newGame} />;
}

function PlainGame({ shell, link }: { shell: Shell; link: Link }): VNode {
  const { deal, mode, fresh } = link;
  const [choosing, setChoosing] = useState(false);
  const play = useMemo(() => {
    const play = new NumbersPlay(shell, search.run, { place: MAIN_PLACE, dealer });
    play.follow(link);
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
    <GameScreen shell={shell} play={play} title={t().title} tools={modeButton}>
      {choosing && round && (
        <ModeDialog
          settings={shell.settings}
          current={round.mode}
          onDeal={(chosen) => play.turns.take(() => play.deal(chosen))}
          onClose={() => setChoosing(false)}
        />
      )}
    </GameScreen>
  );
}
