import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { freshSeed } from '../../../../core/random.ts';
import { newRound } from '../../../../core/round.ts';
import { dealKey } from '../../../../solver/dealing/deal.ts';
import { readWhole } from '../../../../solver/dealing/read-deal.ts';
import type { IdeaName } from '../../../../solver/model/idea-names.ts';
import { entry } from '../../../../ui/entry.ts';
import { takeFocus } from '../../../../ui/keyboard.ts';
import { Page, replaceAddress } from '../../../../ui/page.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import type { Shell } from '../../../game.ts';
import type { PageProps } from '../../../web-game.ts';
import { t as coach } from '../../play/coach/messages/index.ts';
import { playLesson } from '../../play/practice-play.ts';
import { COURSE_LINK, lessonLink } from '../../progress/aim.ts';
import { graspsOf, solvedIn } from '../../progress/course.ts';
import { numbersRules } from '../../rules/index.ts';
import { isNumbers, type NumbersRound, type Puzzle, solvedUnaided } from '../../rules/record.ts';
import { EXAMPLES, LESSON_LENGTH } from '../../search/examples.ts';
import { GameScreen } from '../board/game-screen.tsx';
import { WalkBoard } from '../result/walk-board.tsx';
import { longSearch, search } from '../worker/search.ts';
import { Marks } from './marks.tsx';
import { t } from './messages/index.ts';
import './course.css';

type Props = { shell: Shell; idea: IdeaName };
type Dealt = Props & { puzzles: Promise<Puzzle[]> };

/** An example, five puzzles and an end. Past the example, the address holds their seed and the place among them. */
export function LessonPage({ shell, params, idea }: PageProps & Props): VNode {
  const [seed] = useState(
    () => readWhole(params.get('seed') ?? '', Number.MAX_SAFE_INTEGER) ?? Math.abs(freshSeed()) + 1,
  );
  const [first, setFirst] = useState(readWhole(params.get('puzzle') ?? '', LESSON_LENGTH + 1));
  // Dealt while the example is being read.
  const puzzles = useMemo(() => longSearch.run('dealLesson', idea, seed), []);
  return first ? (
    <Puzzles {...{ shell, idea, puzzles, seed, first }} />
  ) : (
    <Example shell={shell} idea={idea} onDone={() => setFirst(1)} />
  );
}

function Example({ shell, idea, onDone }: Props & { onDone(): void }): VNode {
  const round = useLoaded(async () => {
    const puzzle = await search.run('analyse', EXAMPLES[idea], 'relaxed');
    return newRound<NumbersRound>(numbersRules, { mode: 'relaxed', puzzle, origin: 'practice' }, Date.now());
  }, [idea]);
  return (
    <Page title={coach().lesson} back={COURSE_LINK}>
      {round && (
        <WalkBoard
          player={shell}
          round={round}
          label={coach().lesson}
          side={() => (
            <div class="stack lesson-words">
              <h2>{coach().ideas[idea]}</h2>
              <p>{coach().lessons[idea]}</p>
            </div>
          )}
          action={coach().yourTurn}
          onAction={onDone}
          onClose={() => (entry().isAside ? history.back() : location.assign(COURSE_LINK))}
        />
      )}
    </Page>
  );
}

function Puzzles({ seed, first, ...dealt }: Dealt & { seed: number; first: number }): VNode {
  const { shell, idea, puzzles } = dealt;
  const at = useMemo(() => signal(first - 1), []);
  const play = useMemo(() => playLesson(shell, search.run, puzzles, at), []);
  const number = at.value + 1;
  useLayoutEffect(() => replaceAddress(`${lessonLink(idea)}&seed=${seed}&puzzle=${number}`), [number]);
  if (number > LESSON_LENGTH) return <End {...dealt} />;
  const title = `${coach().lesson} ${number}/${LESSON_LENGTH}`;
  return <GameScreen shell={shell} play={play} title={title} back={COURSE_LINK} inSeries />;
}

function End({ shell, idea, puzzles }: Dealt): VNode {
  const end = useLoaded(async () => {
    const history = (await shell.history.summaries()).filter(isNumbers);
    const solved = (await puzzles).map((puzzle) => {
      const firstTry = history.find((round) => dealKey(round.puzzle) === dealKey(puzzle));
      return firstTry && solvedUnaided(firstTry);
    });
    const skipped = solved.filter((each) => each === undefined).length;
    return {
      solved,
      skipped,
      isMastered: graspsOf(history).some((grasp) => grasp.idea === idea && grasp.stage === 'mastered'),
    };
  }, []);
  const heading = end?.skipped ? t().skipped(end.skipped) : t().lessonDone;
  return (
    <Page title={coach().lesson} class="narrow" back={COURSE_LINK}>
      {end && (
        <section class="card stack empty lesson-end" aria-label={heading} tabIndex={-1} ref={takeFocus}>
          <p class="label">{coach().ideas[idea]}</p>
          <h2>{heading}</h2>
          <Marks recent={end.solved} />
          <p class="note" aria-hidden="true">
            {coach().solvedOf(solvedIn(end.solved), end.solved.length)}
          </p>
          <p class={end.isMastered ? 'good' : ''}>{end.isMastered ? t().nowMastered : t().notYet}</p>
          <a class="button primary" href={COURSE_LINK}>
            {t().toCourse}
          </a>
        </section>
      )}
    </Page>
  );
}
