import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isFinished } from '../../../core/round.ts';
import { NoticeArea } from '../../../ui/notices.tsx';
import { Page } from '../../../ui/page.tsx';
import { useCues } from '../../../ui/sound.ts';
import { useWatching } from '../../../ui/watching.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Meter } from '../../../ui/widgets/meter.tsx';
import type { Shell } from '../../game.ts';
import { t } from '../messages/index.ts';
import type { Cast } from '../play/cast.ts';
import { helpText } from '../play/describe.ts';
import type { NamesPlay } from '../play/play.ts';
import { CardView } from './card.tsx';
import { SittingDone } from './summary.tsx';
import { usePeople } from './use-people.ts';

export function SittingScreen({ shell, play, cast }: { shell: Shell; play: NamesPlay; cast: Cast }): VNode {
  const pictures = usePeople(shell, cast.set);
  useWatching(play.table, play);
  useLayoutEffect(() => () => play.putAway(), []);
  useCues(play.feedback, (now) => now && (now.verdict === 'wrong' ? 'miss' : 'step'));

  const round = play.table.current.value?.round;
  const card = play.feedback.value?.card ?? play.card.value;
  const bar = card && <Button look="quiet" label={t().finish} onClick={() => play.finish()} />;
  return (
    <Page
      title={t().title}
      class="names-page recall-accent"
      tools={bar}
      hasSound
      help={helpText()}
      isBoard={card !== undefined}
    >
      {card && (
        <div class="sitting">
          <Meter label={t().sitting} share={play.progress} />
          <CardView play={play} card={card} pictures={pictures} />
          <NoticeArea />
        </div>
      )}
      {!card && round && isFinished(round) && (
        <SittingDone play={play} sitting={round} cast={cast} pictures={pictures} />
      )}
    </Page>
  );
}
