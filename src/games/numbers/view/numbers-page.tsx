import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import { entry } from '../../../ui/entry.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { BadLink, replaceAddress } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { MenuButton } from '../../../ui/widgets/dialog-button.tsx';
import type { Shell } from '../../game.ts';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { describeMode } from '../play/describe.ts';
import { readLink } from '../play/link.ts';
import { MAIN_SHELF, NumbersPlay } from '../play/play.ts';
import type { Request } from '../play/request.ts';
import { GameScreen } from './board/game-screen.tsx';
import { checkRecipe } from './worker/check-recipe.ts';
import { dealer, search } from './worker/search.ts';

const ModeDialog = onDemand(async () => (await import('./setup/mode-dialog.tsx')).ModeDialog);

export function NumbersPage({ shell, params }: PageProps): VNode {
  const link = readLink(params);
  if (!link.ok) return <Refused reason={link.reason} />;
  const Game = link.value.custom ? CheckedGame : PlainGame;
  return <Game shell={shell} link={link.value} />;
}

function Refused({ reason }: { reason: string }): VNode {
  return <BadLink text={reason} href="#/numbers?new" action={t().controls.newGame} />;
}

function CheckedGame({ shell, link }: { shell: Shell; link: Request }): VNode | null {
  const checked = useLoaded(() => checkLink(link), []);
  if (!checked) return null;
  return checked.ok ? <PlainGame shell={shell} link={link} /> : <Refused reason={checked.reason} />;
}

/** A recipe in a link may have no deals, and its deal no way to use every tile. */
async function checkLink(link: Request): Promise<Result<Request, string>> {
  const { custom, deal } = link;
  const recipe = custom && (await checkRecipe(custom.recipe, 1));
  if (recipe?.ok === false) return recipe;
  const stuck = custom && deal && !(await search.run('solvePool', deal.tiles, deal.target, custom.recipe));
  return stuck ? refuse(t().cannotUseAll) : ok(link);
}

function PlainGame({ shell, link }: { shell: Shell; link: Request }): VNode {
  const { deal, mode, fresh } = link;
  const play = useMemo(() => {
    const play = new NumbersPlay(shell, search.run, { shelf: MAIN_SHELF, dealer });
    play.open({ ...link, backTo: entry().left?.round });
    return play;
  }, []);

  const round = play.table.current.value?.round;
  const linkIsSpent = round && (deal ? dealKey(round.puzzle) !== dealKey(deal) : fresh || mode !== undefined);
  useLayoutEffect(() => {
    if (linkIsSpent) replaceAddress('#/numbers');
  }, [linkIsSpent]);

  const modeButton = round && (
    <MenuButton look="quiet" label={describeMode(round)}>
      {(close) => (
        <ModeDialog
          current={round}
          isNewcomer={play.opener.newcomer.ease !== undefined}
          onDeal={(mode, custom) => play.turns.take(() => play.opener.deal(mode, custom))}
          onClose={close}
        />
      )}
    </MenuButton>
  );
  return <GameScreen shell={shell} play={play} title={t().title} tools={modeButton} />;
}
