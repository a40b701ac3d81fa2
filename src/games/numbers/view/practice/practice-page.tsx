import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { freshSeed } from '../../../../core/random.ts';
import { LARGE_COUNTS } from '../../../../solver/dealing/recipe.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { IDEAS } from '../../../../solver/model/idea.ts';
import { replaceAddress } from '../../../../ui/page.tsx';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Choice } from '../../../../ui/widgets/choice.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import type { Shell } from '../../../game.ts';
import type { PageProps } from '../../../web-game.ts';
import { t } from '../../messages/index.ts';
import { t as coach } from '../../play/coach/messages/index.ts';
import { nameAim } from '../../play/coach/words.ts';
import { playPractice } from '../../play/practice-play.ts';
import { type Aim, aimLink, lessonLink, readAim } from '../../progress/aim.ts';
import type { Puzzle } from '../../rules/record.ts';
import { GameScreen } from '../board/game-screen.tsx';
import { longSearch, search } from '../worker/search.ts';
import { LessonPage } from './lesson-page.tsx';
import './practice.css';

export function PracticePage({ shell, params }: PageProps): VNode {
  const aim = readAim(params);
  const idea = params.has('lesson') ? aim.idea : undefined;
  // Dealt while the example is being read.
  const lesson = useMemo(() => idea && longSearch.run('dealLesson', idea, freshSeed()), []);
  const [isTaught, setTaught] = useState(false);
  const goOn = (): void => {
    replaceAddress(aimLink(aim));
    setTaught(true);
  };
  return idea && !isTaught ? (
    <LessonPage player={shell} idea={idea} onDone={goOn} />
  ) : (
    <Practising shell={shell} firstAim={aim} lesson={lesson} />
  );
}

function Practising({
  shell,
  firstAim,
  lesson,
}: {
  shell: Shell;
  firstAim: Aim;
  lesson?: Promise<Puzzle[]>;
}): VNode {
  const { play, aim, lessonProgress, aimAt } = useMemo(
    () => playPractice(shell, search.run, firstAim, lesson),
    [],
  );
  const [choosing, setChoosing] = useState(false);
  const deal = (chosen: Aim): void => {
    replaceAddress(aimLink(chosen));
    setChoosing(false);
    aimAt(chosen);
  };
  const aimButton = (
    <button
      type="button"
      class="button quiet aim-button"
      aria-haspopup="dialog"
      onClick={() => setChoosing(true)}
    >
      {lessonProgress.value ? `${coach().lesson} ${lessonProgress.value.join('/')}` : nameAim(aim.value)}
      <ChevronDown size={18} />
    </button>
  );
  return (
    <GameScreen shell={shell} play={play} title={t().practice} tools={aimButton}>
      {choosing && <AimDialog current={aim.value} onDeal={deal} onClose={() => setChoosing(false)} />}
    </GameScreen>
  );
}

function AimDialog({
  current,
  onDeal,
  onClose,
}: {
  current: Aim;
  onDeal(aim: Aim): void;
  onClose(): void;
}): VNode {
  const [aim, setAim] = useState(current);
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
        <Button look="primary" label={t().deal} onClick={() => onDeal(aim)} />
      </div>
    </Dialog>
  );
}
