import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { type Mark, type Question, type Row, shownPhotos } from '../draft/draft.ts';
import { type Edit, join, part, rename, scatter, settle } from '../draft/edits.ts';
import { t } from '../messages/index.ts';
import { Portrait } from '../view/portrait.tsx';

type Props = { row: Row; mark: Mark | undefined; likely: Row[]; place: number; edit(edit: Edit): void };

/** The part of a person's card in which the player settles what Zihin cannot. */
export function Doubt(props: Props): VNode | null {
  const { row, mark, place, edit } = props;
  if (row.question) return <OpenQuestion {...props} question={row.question} />;
  if (mark === 'otherName')
    return (
      <div class="row">
        {[row.name, ...(row.people[0]?.otherNames ?? [])].map((name) => (
          <Button key={name} label={name} onClick={() => edit(rename(row.key, name))} />
        ))}
      </div>
    );
  const old = row.photos.find(({ gone }) => gone === 'missing');
  const fresh = shownPhotos(row).find(({ kept }) => !kept);
  if (!old || !fresh) return null;
  return (
    <div class="row own-photo">
      <Portrait place={place} source={old.data} alt={t().oldPicture} />
      <div class="row">
        <p class="note">{t().replaces}</p>
        <Button label={t().newIsOther} onClick={() => edit(part(row.key, fresh))} />
      </div>
    </div>
  );
}

function OpenQuestion({ row, question, likely, place, edit }: Props & { question: Question }): VNode {
  const { departed, isSeveral } = question;
  const photos = shownPhotos(row);
  return (
    <fieldset class="stack open-question" aria-label={t().whoIsThis}>
      {isSeveral && (
        <div class="row thumbnails">
          {photos.slice(1).map((photo, index) => (
            <Portrait key={photo.key} place={place + index} source={photo.data} />
          ))}
        </div>
      )}
      {likely.map((other) => (
        <div key={other.key} class="row own-photo">
          <Portrait place={place} source={other.photos[0]?.data} />
          <Button
            label={t().sameAs(other.name || t().nameless)}
            onClick={() => edit(join(row.key, other.key))}
          />
        </div>
      ))}
      {departed && <Button label={t().returned} onClick={() => edit(settle(row.key, departed))} />}
      <Button label={isSeveral ? t().oneNewPerson : t().otherPerson} onClick={() => edit(settle(row.key))} />
      {isSeveral && <Button label={t().newPeople(photos.length)} onClick={() => edit(scatter(row.key))} />}
    </fieldset>
  );
}
