import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { IDEAS, type IdeaName } from '../../../solver/model/idea.ts';
import { replaceAddress } from '../../../ui/page.tsx';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { playPractice } from '../play/practice-play.ts';
import { GameScreen } from './board/game-screen.tsx';
import { search } from './search/search.ts';

export function PracticePage({ shell, params }: PageProps): VNode {
  const { play, idea } = useMemo(
    () =>
      playPractice(
        shell,
        search.run,
        IDEAS.find((name) => name === params.get('idea')),
      ),
    [],
  );
  const [choosing, setChoosing] = useState(false);
  const deal = (chosen: IdeaName | undefined): void => {
    idea.value = chosen;
    replaceAddress(chosen ? `#/practice?idea=${chosen}` : '#/practice');
    setChoosing(false);
    play.use('newGame');
  };
  const ideaButton = (
    <button
      type="button"
      class="button quiet idea-button"
      aria-haspopup="dialog"
      onClick={() => setChoosing(true)}
    >
      {nameOf(idea.value)}
      <ChevronDown size={18} />
    </button>
  );
  return (
    <GameScreen shell={shell} play={play} title={t().practice} tools={ideaButton}>
      {choosing && <IdeaDialog current={idea.value} onDeal={deal} onClose={() => setChoosing(false)} />}
    </GameScreen>
  );
}

type DialogProps = {
  current: IdeaName | undefined;
  onDeal(idea: IdeaName | undefined): void;
  onClose(): void;
};

function IdeaDialog({ current, onDeal, onClose }: DialogProps): VNode {
  const [idea, setIdea] = useState(current);
  return (
    <Dialog title={t().practice} onClose={onClose}>
      <p>{t().practiceNote}</p>
      <Choice
        label={t().ideaLabel}
        options={[undefined, ...IDEAS]}
        value={idea}
        name={nameOf}
        onChange={setIdea}
      />
      <button type="button" class="button primary" onClick={() => onDeal(idea)}>
        {t().deal}
      </button>
    </Dialog>
  );
}

function nameOf(idea: IdeaName | undefined): string {
  return idea ? t().ideas[idea] : t().anyIdea;
}
