import { Dumbbell, Search, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import type { DailyProps, PastRoundProps, WebGame } from '../web-game.ts';
import { requestFor } from './deal/settings.ts';
import { numbers } from './index.ts';
import { t } from './messages/index.ts';
import { playDaily } from './play/daily-play.ts';
import { describeEnding, helpText } from './play/describe.ts';
import { MAIN_PLACE, NumbersPlay } from './play/play.ts';
import type { Move, NumbersRound, NumbersSummary } from './rules/record.ts';
import { GameScreen } from './view/board/game-screen.tsx';
import { defendScores } from './view/defend-scores.ts';
import { NumbersPage } from './view/numbers-page.tsx';
import { PracticePage } from './view/practice-page.tsx';
import { numbersProgress } from './view/progress.tsx';
import { Award } from './view/result/result-card.tsx';
import { ReviewDialog } from './view/result/review-dialog.tsx';
import { ScoresPage } from './view/scores-page.tsx';
import { dealer, search } from './view/search/search.ts';
import { SolverPage } from './view/solver/solver-page.tsx';

export const numbersOnWeb: WebGame = {
  game: numbers,
  Page: NumbersPage,
  shortTitle: () => t().numbers,
  card: { Art, blurb: () => t().blurb },
  tools: [
    { path: 'practice', Page: PracticePage, label: () => t().practice, Icon: Dumbbell },
    { path: 'scores', Page: ScoresPage, label: () => t().scores, Icon: Trophy, inHeader: true },
    { path: 'solver', Page: SolverPage, label: () => t().solver.title, Icon: Search, inHeader: true },
  ],
  help: helpText,
  Daily,
  progress: numbersProgress,
  describe: (round: NumbersSummary) => ({
    name: `${round.puzzle.tiles.join(' ')} → ${round.puzzle.target}`,
    facts: `${round.daily ? common().daily : t().modes[round.mode]} · ${describeEnding(round)}`,
    award: <Award round={round} />,
  }),
  PastRound,
  start(shell) {
    // Most visits want a deal, and it can be made while the first screen is drawn.
    void dealer.prepare(requestFor('classic', shell.settings));
    defendScores(shell.sharedStore);
  },
};

function Art(): VNode {
  return (
    <>
      <b>25</b>×<b>4</b>+<b>7</b>
    </>
  );
}

function Daily({ shell, part, turns, tools }: DailyProps): VNode {
  const play = useMemo(() => playDaily(shell, search.run, part, turns), []);
  return (
    <GameScreen shell={shell} play={play} title={common().daily} tools={tools} nextLabel={common().next} />
  );
}

function PastRound({ shell, round, onClose }: PastRoundProps<NumbersRound>): VNode {
  const retry = (moves: Move[]): void => {
    new NumbersPlay(shell, search.run, { place: MAIN_PLACE, dealer }).retry(round, moves);
    location.hash = '#/numbers';
  };
  return <ReviewDialog player={shell} round={round} onRetry={retry} onClose={onClose} />;
}
