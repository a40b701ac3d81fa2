import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { today } from '../../../core/calendar.ts';
import { sortedByName } from '../../../i18n/format.ts';
import { OWN_PREFIX, PEOPLE_SET } from '../../../people/bundled-sets.ts';
import { t as sets } from '../../../people/messages/index.ts';
import type { Pictures } from '../../../people/view/face-image.tsx';
import { FaceOnlySwitch } from '../../../people/view/face-only-switch.tsx';
import { ImportReport } from '../../../people/view/import-report.tsx';
import { editorAddress, OwnPictures } from '../../../people/view/own-pictures.tsx';
import { useSetImporter, WhoIsWho } from '../../../people/view/use-importer.ts';
import { Page } from '../../../ui/page.tsx';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { StartCard } from '../../../ui/widgets/start-card.tsx';
import type { Shell } from '../../game.ts';
import { t } from '../messages/index.ts';
import { EMOJI_SAMPLE, LEAST_PEOPLE } from '../play/cast.ts';
import { describeDue, helpText } from '../play/describe.ts';
import type { NamesPlay } from '../play/play.ts';
import { type Confusion, dueBy, type Knowledge, type Standing } from '../play/schedule.ts';
import { setSetting } from '../play/settings.ts';
import { People } from './people.tsx';
import { usePeople } from './use-people.ts';

const STATUSES = ['learning', 'known', 'new'] as const;
const CONFUSIONS_SHOWN = 4;

/** A set: the way in, and who is known. */
export function SetPage({ shell, play }: { shell: Shell; play: NamesPlay }): VNode | null {
  const { settings, pictureSets } = shell;
  const importer = useSetImporter(shell, (id) => settings.set(setSetting, OWN_PREFIX + id));
  const ownSets = pictureSets.all.value;
  const samples = [PEOPLE_SET, ...(play.hasPlayed(EMOJI_SAMPLE) ? [EMOJI_SAMPLE] : [])];
  const casts = [...ownSets.map(({ id }) => OWN_PREFIX + id), ...samples].flatMap(
    (set) => play.castOf(set) ?? [],
  );
  const cast = casts.find(({ set }) => set === settings.get(setSetting)) ?? casts[0];
  const pictures = usePeople(shell, cast?.set ?? PEOPLE_SET);
  const canStart = cast !== undefined && cast.people.length >= LEAST_PEOPLE && !importer.busy;

  useLayoutEffect(() => scrollTo(0, 0), [importer.editor.isChanged]);
  if (importer.editor.isChanged) return <WhoIsWho importer={importer} />;
  if (!cast) return null;

  const own = ownSets.find(({ id }) => OWN_PREFIX + id === cast.set);
  const nameless = own?.people.filter(({ name }) => name === '').length ?? 0;
  const knowledge = play.knowledgeOf(cast);
  const groups = STATUSES.map((status) => ({
    status,
    standings: knowledge.standings.filter((each) => each.status === status),
  }));
  return (
    <Page title={t().title} class="recall-accent" help={helpText()}>
      <div class="stack names-set">
        <div class="stack">
          <StartCard
            class="names-hero"
            onStart={canStart ? () => play.begin(cast) : undefined}
            note={
              own &&
              nameless > 0 && (
                <>
                  {sets().toName(nameless)} <a href={editorAddress(own, 'names')}>{sets().giveNames}</a>
                </>
              )
            }
          >
            <h2>
              <bdi>{cast.title}</bdi>
            </h2>
            <p>{cast.people.length < LEAST_PEOPLE ? t().tooFew : describeOutlook(knowledge)}</p>
            <div class="meter shares" aria-hidden="true">
              {[groups[1], groups[0], groups[2]].map((group) => (
                <span
                  key={group?.status}
                  class={group?.status}
                  style={{ flexGrow: group?.standings.length }}
                />
              ))}
            </div>
          </StartCard>
          <ImportReport importer={importer} chosen={own?.id} />
          {casts.length > 1 && (
            <Choice
              label={t().set}
              options={casts.map(({ set }) => set)}
              value={cast.set}
              name={(option) => casts.find(({ set }) => set === option)?.title ?? ''}
              onChange={(set) => settings.set(setSetting, set)}
            />
          )}
          {cast.set !== EMOJI_SAMPLE && <FaceOnlySwitch own={own} from="names" />}
          <OwnPictures importer={importer} chosen={own} from="names" />
        </div>
        <div class="stack">
          <Confusions confusions={knowledge.confusions.slice(0, CONFUSIONS_SHOWN)} pictures={pictures} />
          {groups.map((group) => (
            <Group key={group.status} {...group} pictures={pictures} />
          ))}
        </div>
      </div>
    </Page>
  );
}

function describeOutlook(knowledge: Knowledge): string {
  const due = dueBy(today(), knowledge).length;
  const fresh = knowledge.standings.filter(({ status }) => status === 'new').length;
  const [next] = knowledge.standings.flatMap((standing) => standing.due ?? []).sort();
  if (next === undefined) return t().tagline;
  if (due + fresh === 0) return t().nothingDue(describeDue(next, today()));
  return [due > 0 && t().dueCount(due), fresh > 0 && t().newCount(fresh)].filter(Boolean).join(' · ');
}

function Group({
  status,
  standings,
  pictures,
}: {
  status: Standing['status'];
  standings: Standing[];
  pictures: Pictures;
}): VNode | null {
  if (standings.length === 0) return null;
  const people = sortedByName(standings.map(({ person, due = '' }) => ({ name: person.name, person, due })))
    .sort((a, b) => Number(a.due > b.due) - Number(a.due < b.due))
    .map(({ person, due }) => ({ person, remarks: [due && t().due(describeDue(due, today()))] }));
  return (
    <section class="card stack" aria-label={t().statuses[status]}>
      <div class="row spread">
        <h2 class={`status ${status}`}>{t().statuses[status]}</h2>
        <p class="note">{t().people(standings.length)}</p>
      </div>
      <People pictures={pictures} people={people} />
    </section>
  );
}

function Confusions({ confusions, pictures }: { confusions: Confusion[]; pictures: Pictures }): VNode | null {
  if (confusions.length === 0) return null;
  return (
    <section class="card stack" aria-label={t().confused}>
      <h2>{t().confused}</h2>
      <ol class="plain-list mix-ups">
        {confusions.map(({ pair, times }) => (
          <li key={pair.map(({ id }) => id).join()}>
            <People pictures={pictures} people={pair.map((person) => ({ person, remarks: [person.note] }))} />
            <p class="award">{t().times(times)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
