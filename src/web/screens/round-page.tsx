import type { VNode } from 'preact';
import { isOf } from '../../games/stored.ts';
import { WEB_GAMES } from '../../games/web.ts';
import type { PageProps } from '../../games/web-game.ts';
import { BadLink } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t } from '../messages/index.ts';
import { listAddress } from './round-button.tsx';

/** A round of the history, as its game shows it. */
export function RoundPage({ shell, params }: PageProps): VNode | null {
  const loaded = useLoaded(
    () => Promise.all([shell.history.round(params.get('id') ?? ''), shell.pictureSets.load()]),
    [],
  );
  if (!loaded) return null;
  const [round] = loaded;
  const owner = round && WEB_GAMES.find(({ game }) => isOf(game, round));
  if (!round || !owner) return <BadLink text={t().noSuchRound} href="#/progress" action={t().progress} />;
  return (
    <owner.PastRound shell={shell} round={round} onClose={() => location.replace(listAddress(round.id))} />
  );
}
