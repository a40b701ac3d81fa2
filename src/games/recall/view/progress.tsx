import type { VNode } from 'preact';
import { formatNumber } from '../../../i18n/format.ts';
import type { PictureSet } from '../../../people/sets/picture-set.ts';
import { FaceRow, type Pictures } from '../../../people/view/face-image.tsx';
import type { Shell } from '../../game.ts';
import type { GameProgress } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { describeScore, describeVariant } from '../play/describe.ts';
import { bestByVariant, recallLength } from '../progress/bests.ts';
import { type Confusion, confusions } from '../rules/marks.ts';
import type { RecallSummary } from '../rules/record.ts';
import { facesFor } from './round-pictures.ts';
import './progress.css';

const CONFUSIONS_SHOWN = 4;

type Pictured = Confusion & { pictures: Pictures };

export function recallProgress(runs: readonly RecallSummary[], shell: Shell): GameProgress {
  const ownSets = shell.pictureSets.all.value;
  const bests = [...bestByVariant(runs).values()].filter(({ result }) => result.cleared > 0);
  const confused = confusionsToShow(confusions(runs), ownSets);
  const tenths = (value: number): string => formatNumber(value, { maximumFractionDigits: 1 });
  return {
    bests: bests.map((run) => [
      `${t().shortTitle} · ${describeVariant(run, ownSets)}`,
      describeScore(run.result),
    ]),
    trends: [
      { title: t().recallLength, trend: recallLength(runs), format: tenths, step: 2, look: 'recall-accent' },
    ],
    lineOf: (run: RecallSummary) => ({
      name: t().title,
      facts: describeVariant(run, ownSets),
      award: <span class="award recall-accent">{describeScore(run.result)}</span>,
      remark: run.result.ending === 'quit' ? t().wasQuit : undefined,
    }),
    lists: [[t().confused, confused.length > 0 && confusionList(confused)]],
  };
}

/** The first few whose pictures are still here. */
function confusionsToShow(all: Confusion[], ownSets: readonly PictureSet[]): Pictured[] {
  const shown: Pictured[] = [];
  for (const confusion of all) {
    if (shown.length === CONFUSIONS_SHOWN) break;
    const pictures = facesFor(confusion.puzzle, ownSets);
    if (confusion.faces.every((id) => pictures.source(id))) shown.push({ ...confusion, pictures });
  }
  return shown;
}

function confusionList(confused: Pictured[]): VNode {
  return (
    <ol class="plain-list round-list confusions">
      {confused.map(({ pictures, faces, times }) => (
        <li key={faces.join()} class="spread round-row">
          <FaceRow pictures={pictures} ids={faces} />
          <span class="note">{faces.map(pictures.name).join(' / ')}</span>
          <span class="award recall-accent">{t().times(times)}</span>
        </li>
      ))}
    </ol>
  );
}
