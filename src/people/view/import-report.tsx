import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Meter } from '../../ui/widgets/meter.tsx';
import type { Importer } from '../import/importer.ts';
import type { Skipped } from '../import/read-files.ts';
import { t } from '../messages/index.ts';
import { titleOf } from '../sets/picture-set.ts';
import type { PictureSets } from '../sets/picture-sets.ts';
import { KeepingDialog } from './keeping-dialog.tsx';
import { ReviewDialog } from './review-dialog.tsx';
import { UnkeptNote } from './unkept-note.tsx';
import './sets.css';

type Props = { importer: Importer; sets: PictureSets; chosen?: string };

/** How an import is going or how it went, and whether the `chosen` set is safe. */
export function ImportReport({ importer, sets, chosen }: Props): VNode {
  const stage = importer.stage.value;
  const all = sets.all.value;
  const set = stage?.name === 'ready' && all.find(({ id }) => id === stage.id);
  const unkept = all.find(({ id }) => id === chosen && sets.unkept.value.has(id));
  const isTold = stage && !('answer' in stage) && (set || stage.name !== 'ready');
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (isTold && card.current?.scrollIntoView({ block: 'nearest' })), [stage?.name]);
  return (
    <>
      <div class={isTold || unkept ? 'card stack import-report' : 'for-readers'} ref={card}>
        {/* A line for each of two hundred pictures would drown a screen reader. */}
        <div role="status" class="stack" aria-busy={importer.busy}>
          {stage?.name === 'reading' && <p>{t().reading(stage.done, stage.count)}</p>}
          {stage?.name === 'cancelled' && <p>{t().cancelled}</p>}
          {stage?.name === 'refused' && stage.why && <p class="bad">{stage.why}</p>}
          {set && sets.unkept.value.get(set.id) !== 'refused' && (
            <p>{t().ready(titleOf(set), set.pictures.length)}</p>
          )}
          {unkept && <UnkeptNote sets={sets} set={unkept} />}
          {isTold && 'skipped' in stage && <SkippedFiles skipped={stage.skipped} />}
        </div>
        {stage?.name === 'reading' && (
          <div class="spread reading">
            <Meter label={t().reading(stage.done, stage.count)} share={(stage.done - 1) / stage.count} />
            <Button label={common().cancel} onClick={importer.cancel} />
          </div>
        )}
      </div>
      {stage?.name === 'review' && <ReviewDialog key={stage.match} {...stage} />}
      {stage?.name === 'keeping' && <KeepingDialog {...stage} />}
    </>
  );
}

function SkippedFiles({ skipped }: { skipped: Skipped[] }): VNode | null {
  if (skipped.length === 0) return null;
  return (
    <div class="note">
      <b>{t().skipped}</b>
      <ul class="plain-list">
        {skipped.map(({ path, reason }, index) => (
          <li key={index}>
            <bdi>{path}</bdi>: {t().skipReasons[reason]}
          </li>
        ))}
      </ul>
      {skipped.some(({ reason }) => reason === 'heic') && <p>{t().convertHeic}</p>}
    </div>
  );
}
