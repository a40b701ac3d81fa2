import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { FaceRow, picturesOf, useWarmed } from '../../../people/view/face-image.tsx';
import { Page } from '../../../ui/page.tsx';
import { StartCard } from '../../../ui/widgets/start-card.tsx';
import type { DailyProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { dailyRun } from '../play/daily-run.ts';
import { DAILY_PUZZLE } from '../play/draw.ts';
import { GameScreen } from './board/game-screen.tsx';

export function DailyRun({ shell, part, turns, title, tools: day, strip, leave }: DailyProps): VNode {
  const tools = [day, strip];
  const { play, start } = useMemo(() => dailyRun(shell, part, turns, leave), []);
  if (play.phase) return <GameScreen shell={shell} play={play} title={title} tools={tools} />;
  return <Introduction title={title} tools={tools} onStart={start} />;
}

type IntroductionProps = Pick<DailyProps, 'title' | 'tools'> & { onStart(): void };

function Introduction({ title, tools, onStart }: IntroductionProps): VNode {
  const pictures = picturesOf(DAILY_PUZZLE.set, []);
  useWarmed(pictures);
  return (
    <Page title={title} class="narrow recall-accent" tools={tools}>
      <StartCard class="recall-hero" onStart={onStart}>
        <FaceRow pictures={pictures} ids={pictures.ids.slice(0, 5)} />
        <h2>{t().title}</h2>
        <p>{t().tagline}</p>
      </StartCard>
    </Page>
  );
}
