import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Meter } from '../../ui/widgets/meter.tsx';
import type { Importer } from '../import/importer.ts';
import { type Skipped, whySkipped } from '../import/skipped.ts';
import { t } from '../messages/index.ts';
import { titleOf } from '../sets/picture-set.ts';
import { KeepingDialog } from './keeping-dialog.tsx';
import { UnkeptNote } from './unkept-note.tsx';
import './sets.css';

/** A folder that was chosen by mistake may hold thousands. */
const SKIPPED_SHOWN = 30;

/** How an import is going or how it went, and whether the `chosen` set is safe. */
export function ImportReport({ importer, chosen }: { importer: Importer; chosen?: string }): VNode {
  const { sets } = importer;
  const stage = importer.stage.value;
  const keeping = importer.editor.keeping.value;
  const all = sets.all.value;
  const set = stage?.name === 'ready' && all.find(({ id }) => id === stage.id);
  const unkept = all.find(({ id }) => id === chosen && sets.unkept.value.has(id));
  const isTold = stage?.name === 'drafted' ? stage.skipped.length > 0 : stage?.name === 'ready' ? set : stage;
  const progress = stage?.name === 'reading' ? t().reading[stage.unit](stage.done, stage.count) : '';
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (isTold && card.current?.scrollIntoView({ block: 'nearest' })), [stage?.name]);
  return (
    <>
      <div class={isTold || unkept ? 'card stack import-report' : 'for-readers'} ref={card}>
        {/* A line for each of two hundred pictures would drown a screen reader. */}
        <div role="status" class="stack" aria-busy={importer.busy}>
          {progress && <p>{progress}</p>}
          {stage?.name === 'cancelled' && <p>{t().cancelled}</p>}
          {stage?.name === 'refused' && stage.why && <p class="bad">{stage.why}</p>}
          {set && sets.unkept.value.get(set.id) !== 'refused' && (
            <p>{t().ready(titleOf(set), set.pictures.length)}</p>
          )}
          {unkept && <UnkeptNote sets={sets} set={unkept} />}
          {isTold && stage && 'skipped' in stage && (
            <SkippedFiles skipped={stage.skipped} isAll={stage.name === 'refused' && !stage.why} />
          )}
        </div>
        {stage?.name === 'reading' && (
          <div class="spread reading">
            <Meter label={progress} share={(stage.done - 1) / stage.count} />
            <Button label={common().cancel} onClick={importer.cancel} />
          </div>
        )}
      </div>
      {keeping && <KeepingDialog {...keeping} />}
    </>
  );
}

/** `isAll` says that nothing else was chosen, which makes them the whole of the news. */
function SkippedFiles({ skipped, isAll }: { skipped: Skipped[]; isAll: boolean }): VNode | null {
  if (skipped.length === 0) return null;
  return (
    <div class={isAll ? 'bad' : 'note'}>
      <b>{isAll ? t().unread : t().skipped}</b>
      <ul class="plain-list">
        {skipped.slice(0, SKIPPED_SHOWN).map((file, index) => (
          <li key={index}>
            <bdi>{file.path}</bdi>
            {common().labelled('', whySkipped(file))}
          </li>
        ))}
        {skipped.length > SKIPPED_SHOWN && <li>{t().andMore(skipped.length - SKIPPED_SHOWN)}</li>}
      </ul>
      {skipped.some((file) => 'reason' in file && file.reason === 'heic') && <p>{t().convertHeic}</p>}
    </div>
  );
}
