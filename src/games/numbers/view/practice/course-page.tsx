import type { VNode } from 'preact';
import { today } from '../../../../core/calendar.ts';
import { dealKey } from '../../../../solver/dealing/deal.ts';
import { Page } from '../../../../ui/page.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import type { PageProps } from '../../../web-game.ts';
import { t as numbers } from '../../messages/index.ts';
import { t as coach } from '../../play/coach/messages/index.ts';
import { youngPreset } from '../../play/settings.ts';
import { aimLink, DUE_LINK, lessonLink } from '../../progress/aim.ts';
import { type Course, courseOf } from '../../progress/course.ts';
import { isNumbers } from '../../rules/record.ts';
import { Marks } from './marks.tsx';
import { t } from './messages/index.ts';
import './course.css';

const DUE_LISTED = 3;

/** One page that says what to do next. */
export function CoursePage({ shell: { history, settings } }: PageProps): VNode {
  const course = useLoaded(
    async () => courseOf((await history.summaries()).filter(isNumbers), today(), youngPreset(settings)),
    [history.revision.value],
  );
  return (
    <Page title={numbers().learn} class="narrow course">
      {course && (
        <>
          <div class="action-bar">
            <NextLink {...course} />
            {course.next !== 'practice' && (
              <a class="button" href={aimLink({})}>
                {numbers().practice}
              </a>
            )}
          </div>
          <div class="stack">
            <Due {...course} />
            {course.ideas.length > 0 ? <Ideas {...course} /> : <p class="note">{t().forFullGame}</p>}
          </div>
        </>
      )}
    </Page>
  );
}

function NextLink({ next, due }: Course): VNode {
  const link = (href: string, label: string): VNode => (
    <a class="button primary" href={href}>
      {label}
    </a>
  );
  if (next === 'due') return link(DUE_LINK, t().playDue(due.length));
  if (next === 'practice') return link(aimLink({}), t().atYourLevel);
  return link(
    lessonLink(next.idea),
    t()[next.stage === 'new' ? 'learnNew' : 'workOn'](coach().ideas[next.idea]),
  );
}

function Due({ due }: Course): VNode {
  if (due.length === 0) return <p class="note">{t().noneDue}</p>;
  return (
    <section class="card">
      <h2>{t().dueCount(due.length)}</h2>
      <ul class="plain-list round-list" aria-label={t().due}>
        {due.slice(0, DUE_LISTED).map(({ puzzle, wasHinted }) => (
          <li key={dealKey(puzzle)} class="spread round-row">
            <b translate={false}>
              {puzzle.tiles.join(' ')} → {puzzle.target}
            </b>
            <span class="note">{t().why[wasHinted ? 'hinted' : 'missed']}</span>
          </li>
        ))}
      </ul>
      {due.length > DUE_LISTED && <p class="note">{t().andMore(due.length - DUE_LISTED)}</p>}
    </section>
  );
}

function Ideas({ ideas }: Course): VNode {
  const mastered = ideas.filter(({ stage }) => stage === 'mastered').length;
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t().ideas}</h2>
        <p class="label warm">{t().mastered(mastered, ideas.length)}</p>
      </div>
      <p class="note">{t().rule}</p>
      <ol class="plain-list round-list" aria-label={t().ideas}>
        {ideas.map(({ idea, stage, recent }) => (
          <li key={idea}>
            <a class={`spread round-row idea ${stage}`} href={lessonLink(idea)}>
              <span>
                {coach().ideas[idea]} <span class="note">{t().stages[stage]}</span>
              </span>{' '}
              {recent.length > 0 && <Marks recent={recent} />}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
