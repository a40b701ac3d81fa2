import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { today } from '../../../core/calendar.ts';
import { freshSeed } from '../../../core/random.ts';
import { isFinished, type Setup } from '../../../core/round.ts';
import { setting } from '../../../core/settings.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import { IDEAS } from '../../../solver/model/idea.ts';
import { replaceAddress } from '../../../ui/page.tsx';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { nextRepeat } from '../coach/practice.ts';
import { practiceBand, replayRatings, UNRATED } from '../coach/rating.ts';
import { t } from '../messages/index.ts';
import { NumbersPlay } from '../play/play.ts';
import { isNumbers, type NumbersRound } from '../rules/record.ts';
import { GameScreen } from './board/game-screen.tsx';
import type { NumbersHost } from './host.ts';

const IDEA_OPTIONS = ['any', ...IDEAS] as const;
type IdeaOption = (typeof IDEA_OPTIONS)[number];
const ideaSetting = setting('practice.idea', v.picklist(IDEA_OPTIONS), 'any');

export function PracticePage({ host, params }: { host: NumbersHost; params: URLSearchParams }): VNode {
  const [choosing, setChoosing] = useState(false);
  const play = useMemo(() => {
    const next = async (): Promise<void> => play.begin(await nextSetup(host, play.table.last()));
    const play: NumbersPlay = new NumbersPlay(host, host.run, { place: 'practice', next });
    const linked = IDEA_OPTIONS.find((option) => option === params.get('idea'));
    const last = play.table.last();
    if (linked) {
      host.settings.set(ideaSetting, linked);
      replaceAddress('#/practice');
    }
    // Yesterday's result card is of no use; what is due today is.
    if (linked || (last && isFinished(last) && last.date !== today())) play.use('newGame');
    else play.resume();
    return play;
  }, []);

  const idea = host.settings.get(ideaSetting);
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
    <GameScreen host={host} play={play} title={t().practice} tools={ideaButton}>
      {choosing && (
        <Dialog title={t().practice} onClose={() => setChoosing(false)}>
          <p>{t().practiceNote}</p>
          <Choice
            label={t().ideaLabel}
            options={IDEA_OPTIONS}
            value={idea}
            name={name}
            onChange={(option) => host.settings.set(ideaSetting, option)}
          />
          <button type="button" class="button primary" onClick={deal}>
            {t().deal}
          </button>
        </Dialog>
      )}
    </GameScreen>
  );
}

async function nextSetup(host: NumbersHost, last: NumbersRound | undefined): Promise<Setup<NumbersRound>> {
  const history = (await host.history()).filter(isNumbers);
  const chosen = host.settings.get(ideaSetting);
  const idea = chosen === 'any' ? undefined : chosen;
  const repeat = nextRepeat(history, today(), idea);
  const skipped = repeat && last && !isFinished(last) && dealKey(last.puzzle) === dealKey(repeat.puzzle);
  if (repeat && !skipped) return { mode: repeat.mode, puzzle: repeat.puzzle, origin: 'repeat' };
  const band = practiceBand(replayRatings(history).at(-1) ?? UNRATED);
  const puzzle = await host.run('dealPuzzle', { mode: 'relaxed', band, idea }, freshSeed());
  return { mode: 'relaxed', puzzle, origin: 'practice' };
}
