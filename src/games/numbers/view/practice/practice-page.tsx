import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LARGE_COUNTS } from '../../../../solver/dealing/recipe.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { IDEAS } from '../../../../solver/model/idea-names.ts';
import { entry } from '../../../../ui/entry.ts';
import { replaceAddress } from '../../../../ui/page.tsx';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Choice } from '../../../../ui/widgets/choice.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { MenuButton } from '../../../../ui/widgets/dialog-button.tsx';
import type { Shell } from '../../../game.ts';
import type { PageProps } from '../../../web-game.ts';
import { t } from '../../messages/index.ts';
import { t as coach } from '../../play/coach/messages/index.ts';
import { nameAim } from '../../play/coach/words.ts';
import { playDue, playPractice } from '../../play/practice-play.ts';
import { type Aim, aimLink, COURSE_LINK, lessonLink, readAim } from '../../progress/aim.ts';
import { GameScreen } from '../board/game-screen.tsx';
import { search } from '../worker/search.ts';
import { LessonPage } from './lesson-page.tsx';
import './practice.css';

export function PracticePage({ shell, params }: PageProps): VNode {
  const aim = readAim(params);
  if (params.has('lesson') && aim.idea) return <LessonPage {...{ shell, params }} idea={aim.idea} />;
  return params.has('due') ? <Repeating shell={shell} /> : <Practising shell={shell} asked={aim} />;
}

function Repeating({ shell }: { shell: Shell }): VNode {
  const play = useMemo(
    () => playDue(shell, search.run, () => location.replace(COURSE_LINK), entry().left?.round),
    [],
  );
  return <GameScreen shell={shell} play={play} title={t().practice} back={COURSE_LINK} inSeries />;
}

function Practising({ shell, asked }: { shell: Shell; asked: Aim }): VNode {
  const { play, aim, aimAt } = useMemo(() => playPractice(shell, search.run, asked, entry().left?.round), []);
  const deal = (chosen: Aim): void => {
    replaceAddress(aimLink(chosen));
    aimAt(chosen);
  };
  const aimButton = !aim.value.preset && (
    <MenuButton look="quiet aim-button" label={nameAim(aim.value)}>
      {(close) => <AimDialog current={aim.value} onDeal={deal} onClose={close} />}
    </MenuButton>
  );
  return <GameScreen shell={shell} play={play} title={t().practice} tools={aimButton} back={COURSE_LINK} />;
}

type AimProps = { current: Aim; onDeal(aim: Aim): void; onClose(): void };

function AimDialog({ current, onDeal, onClose }: AimProps): VNode {
  const [aim, setAim] = useState(current);
  const deal = (): void => {
    onClose();
    onDeal(aim);
  };
  return (
    <Dialog title={t().practice} onClose={onClose}>
      <p>{t().practiceNote}</p>
      <Choice
        label={solverWords().recipeFields.large}
        options={['any', ...LARGE_COUNTS] as const}
        value={aim.idea ? undefined : (aim.large ?? 'any')}
        name={(large) => (large === 'any' ? t().levels.any : String(large))}
        onChange={(large) => setAim(large === 'any' ? {} : { large })}
      />
      <div class="idea-choice">
        <Choice
          label={t().ideaLabel}
          options={IDEAS}
          value={aim.idea}
          name={(idea) => coach().ideas[idea]}
          onChange={(idea) => setAim({ idea })}
        />
      </div>
      <div class="action-bar">
        {aim.idea && (
          <a class="button" href={lessonLink(aim.idea)}>
            {coach().lesson}
          </a>
        )}
        <Button look="primary" label={t().deal} onClick={deal} />
      </div>
    </Dialog>
  );
}
