import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { type Draft, isLeaving } from '../draft/draft.ts';
import type { Editor } from '../draft/editor.ts';
import { keep } from '../draft/edits.ts';
import { asked } from '../draft/questions.ts';
import { t } from '../messages/index.ts';
import { Portrait } from '../view/portrait.tsx';

/** Those whom saving will remove. Whoever is being asked about is shown with that question instead. */
export function Leavers({ draft, editor }: { draft: Draft; editor: Editor }): VNode | null {
  const inQuestion = asked(draft).flatMap(({ question }) => question?.likely ?? []);
  const leavers = draft.rows.filter((row) => isLeaving(row) && !inQuestion.includes(row.key));
  if (leavers.length === 0) return null;
  return (
    <section class="card stack" aria-label={t().leaving}>
      <h2>{t().leaving}</h2>
      <p class="note">{t().leavingNote}</p>
      <ul class="plain-list people leavers">
        {leavers.map(({ key, name, photos }, place) => (
          <li key={key}>
            <Portrait place={place} source={photos[0]?.data} />
            <bdi>{name || t().nameless}</bdi>
            <Button
              label={t().stay}
              aria-label={t().keepPerson(name || t().nameless)}
              onClick={() => editor.edit(keep(key))}
            />
          </li>
        ))}
      </ul>
      {leavers.length > 1 && (
        <Button
          label={t().keepAll}
          onClick={() => editor.edit((now) => leavers.reduce((kept, { key }) => keep(key)(kept), now))}
        />
      )}
    </section>
  );
}
