import type { VNode } from 'preact';
import { type Day, today } from '../../../core/calendar.ts';
import { formatDay } from '../../../i18n/format.ts';
import { common } from '../../../i18n/messages/index.ts';
import { t as sets } from '../../../people/messages/index.ts';
import type { Pictures } from '../../../people/view/face-image.tsx';
import { peopleOf } from '../../../people/view/people-of.ts';
import { takeFocus, useGameKeys } from '../../../ui/keyboard.ts';
import { Page } from '../../../ui/page.tsx';
import { Button } from '../../../ui/widgets/button.tsx';
import type { PastRoundProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { type Cast, castOf } from '../play/cast.ts';
import { describeDue } from '../play/describe.ts';
import type { NamesPlay } from '../play/play.ts';
import type { FinishedSitting, Sitting } from '../rules/record.ts';
import { People } from './people.tsx';

type Props = { sitting: FinishedSitting; cast: Cast | undefined; pictures: Pictures };

export function SittingDone({ play, ...props }: Props & { play: NamesPlay; cast: Cast }): VNode {
  useGameKeys(({ key }) => {
    if (key === 'Escape') play.putAway();
    return key === 'Escape';
  });
  const due = new Map(play.knowledgeOf(props.cast).standings.map(({ person, due }) => [person.id, due]));
  return (
    <div class="stack">
      <section class="card stack" aria-label={t().done} tabIndex={-1} ref={takeFocus}>
        <h2>{t().done}</h2>
        <Summary {...props} due={due} />
      </section>
      <div class="action-bar">
        <Button label={sets().done} onClick={() => play.putAway()} />
        <Button look="primary" label={t().learnMore} onClick={() => play.begin(props.cast)} />
      </div>
    </div>
  );
}

export function PastSitting({ shell, round, onClose }: PastRoundProps<Sitting>): VNode {
  const ownSets = shell.pictureSets.all.value;
  const cast = castOf(round.puzzle.set, ownSets);
  return (
    <Page title={t().title} class="narrow recall-accent">
      <div class="stack">
        <div class="card stack">
          <h2>{[cast?.title, formatDay(round.date)].filter(Boolean).join(' · ')}</h2>
          <Summary sitting={round} cast={cast} pictures={peopleOf(round.puzzle.set, ownSets)} />
          <Button label={common().close} onClick={onClose} />
        </div>
      </div>
    </Page>
  );
}

/** Those missed most come first. */
function Summary({ sitting, cast, pictures, due }: Props & { due?: Map<string, Day | undefined> }): VNode {
  const missesOf = ({ answers }: { answers: boolean[] }): number => answers.filter((right) => !right).length;
  const asked = sitting.result.people.filter(({ answers }) => answers.length > 0);
  const people = [...sitting.result.people]
    .sort((a, b) => missesOf(b) - missesOf(a))
    .flatMap((learning) => {
      const person = cast?.people.find(({ id }) => id === learning.id);
      const [misses, next] = [missesOf(learning), due?.get(learning.id)];
      return person
        ? { person, remarks: [misses > 0 && t().misses(misses), next && t().due(describeDue(next, today()))] }
        : [];
    });
  return (
    <>
      {asked.length > 0 && (
        <p>{t().recalled(asked.filter((learning) => missesOf(learning) === 0).length, asked.length)}</p>
      )}
      <People pictures={pictures} people={people} />
    </>
  );
}
