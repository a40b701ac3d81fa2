import { GraduationCap, Printer, Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { entry } from '../../ui/entry.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Page } from '../../ui/page.tsx';
import type { Shell } from '../game.ts';
import type { DailyProps, PastRoundProps, WebGame } from '../web-game.ts';
import { numbers } from './index.ts';
import { t } from './messages/index.ts';
import { playDaily } from './play/daily-play.ts';
import { helpText } from './play/describe.ts';
import { Newcomer } from './play/newcomer.ts';
import { requestFor, usualGame, youngPreset } from './play/settings.ts';
import type { NumbersRound } from './rules/record.ts';
import { GameScreen } from './view/board/game-screen.tsx';
import { CardArt } from './view/card-art.tsx';
import { NameField } from './view/name-field.tsx';
import { NumbersPage } from './view/numbers-page.tsx';
import { Award } from './view/result/award.tsx';
import { PastReview } from './view/result/review.tsx';
import { dealer, search } from './view/worker/search.ts';

const CoursePage = onDemand(async () => (await import('./view/practice/course-page.tsx')).CoursePage);
const PracticePage = onDemand(async () => (await import('./view/practice/practice-page.tsx')).PracticePage);
const WorksheetPage = onDemand(
  async () => (await import('./view/worksheet/worksheet-page.tsx')).WorksheetPage,
);
const SolverPage = onDemand(async () => (await import('./view/solver/solver-page.tsx')).SolverPage);
const ScoresTab = onDemand(async () => (await import('./view/scores-tab.tsx')).ScoresTab);
const StageField = onDemand(async () => (await import('./view/stage-field.tsx')).StageField);

export const numbersOnWeb: WebGame = {
  game: numbers,
  card: { Page: NumbersPage, shortTitle: () => t().numbers, Art: CardArt, blurb },
  tools: [
    { path: 'learn', Page: CoursePage, label: () => t().learn, Icon: GraduationCap, order: 1 },
    { path: 'worksheet', Page: WorksheetPage, label: () => t().worksheets, Icon: Printer, order: 4 },
    { path: 'solver', Page: SolverPage, label: () => t().solver.title, Icon: Search, order: 5 },
  ],
  pages: { practice: PracticePage },
  progressTabs: [{ path: 'scores', Page: ScoresTab, label: () => t().scores }],
  help: async () => helpText(),
  SettingsFields: ({ shell }) => <NameField player={shell} />,
  PlayerFields: StageField,
  Daily,
  progress: async () => (await import('./view/progress.tsx')).numbersProgress,
  PastRound,
  start(shell) {
    // Most visits want a deal, and it can be made while the first screen is drawn.
    const { mode, custom } = usualGame(shell.settings);
    void dealer.prepare(requestFor(mode, shell.settings, custom, new Newcomer(shell).ease));
  },
};

function blurb({ settings }: Shell): string {
  const young = youngPreset(settings);
  return young ? t().modeNotes[young] : t().blurb;
}

function Daily({ shell, part, turns, title, tools, strip }: DailyProps): VNode {
  const play = useMemo(() => playDaily(shell, search.run, part, turns, entry().left?.round), []);
  return (
    <GameScreen
      shell={shell}
      play={play}
      title={title}
      tools={
        <>
          {tools}
          {strip}
        </>
      }
      inSeries
    />
  );
}

function PastRound({ shell, round, onClose }: PastRoundProps<NumbersRound>): VNode {
  return (
    <Page title={t().review} tools={<Award round={round} />}>
      <PastReview shell={shell} round={round} onClose={onClose} />
    </Page>
  );
}
