import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { replaceAddress } from '../../../ui/page.tsx';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import type { IdeaOption } from '../play/practice-play.ts';
import { IDEA_OPTIONS, ideaSetting, playPractice } from '../play/practice-play.ts';
import { GameScreen } from './board/game-screen.tsx';
import { search } from './search/search.ts';

export function PracticePage({ shell, params }: PageProps): VNode {
  const [choosing, setChoosing] = useState(false);
  const play = useMemo(() => {
    const linked = IDEA_OPTIONS.find((option) => option === params.get('idea'));
    if (linked) replaceAddress('#/practice');
    return playPractice(shell, search.run, linked);
  }, []);

  const idea = shell.settings.get(ideaSetting);
  const name = (option: IdeaOption): string => (option === 'any' ? t().anyIdea : t().ideas[option]);
  const deal = (): void => {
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
      {name(idea)}
      <ChevronDown size={18} />
    </button>
  );
  return (
    <GameScreen shell={shell} play={play} title={t().practice} tools={ideaButton}>
      {choosing && (
        <Dialog title={t().practice} onClose={() => setChoosing(false)}>
          <p>{t().practiceNote}</p>
          <Choice
            label={t().ideaLabel}
            options={IDEA_OPTIONS}
            value={idea}
            name={name}
            onChange={(option) => shell.settings.set(ideaSetting, option)}
          />
          <button type="button" class="button primary" onClick={deal}>
            {t().deal}
          </button>
        </Dialog>
      )}
    </GameScreen>
  );
}
