import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import { FaceRow, picturesOf, useWarmed } from '../../../people/view/face-image.tsx';
import { Page } from '../../../ui/page.tsx';
import { StartCard } from '../../../ui/widgets/start-card.tsx';
import type { DailyProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { dailyRun } from '../play/daily-run.ts';
import { DAILY_PUZZLE } from '../play/draw.ts';
import { GameScreen } from './board/game-screen.tsx';

export function DailyRun({ shell, part, turns, tools: day, strip, leave }: DailyProps): VNode {
  const tools = [day, strip];
  const { play, start } = useMemo(() => dailyRun(shell, part, turns, leave), []);
  if (play.phase) return <GameScreen shell={shell} play={play} title={common().daily} tools={tools} />;
  return <Introduction tools={tools} onStart={start} />;
}

function Introduction({ tools, onStart }: Pick<DailyProps, 'tools'> & { onStart(): void }): VNode {
  const pictures = picturesOf(DAILY_PUZZLE.set, []);
  useWarmed(pictures);
  return (
    <Page title={common().daily} class="narrow recall-accent" tools={tools}>
      <StartCard class="recall-hero" onStart={onStart}>
        <FaceRow pictures={pictures} ids={pictures.ids.slice(0, 5)} />
        <h2>{t().title}</h2>
        <p>{t().tagline}</p>
      </StartCard>
    </Page>
  );
}
