import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import { CHOOSABLE_SETS, isBundled, OWN_PREFIX } from '../../../people/bundled-sets.ts';
import { FaceRow, picturesOf, useWarmed } from '../../../people/view/face-image.tsx';
import { ImportReport } from '../../../people/view/import-report.tsx';
import { OwnPictures } from '../../../people/view/own-pictures.tsx';
import { useSetImporter, WhoIsWho } from '../../../people/view/use-importer.ts';
import { Page } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { StartCard } from '../../../ui/widgets/start-card.tsx';
import type { Shell } from '../../game.ts';
import { t } from '../messages/index.ts';
import { describeScore, describeSet, describeVariant, helpText } from '../play/describe.ts';
import { intervalSetting, modeSetting, setSetting } from '../play/settings.ts';
import { bestByVariant, variantKey } from '../progress/bests.ts';
import { isRecall, MODE_NAMES, type RecallRound } from '../rules/record.ts';
import { IntervalField } from './interval-field.tsx';
import './start.css';

type Variant = Pick<RecallRound, 'mode' | 'puzzle'>;
type Props = { shell: Shell; linkedIntervalMs: number | undefined; onStart(variant: Variant): void };

const SAMPLE_SIZE = 5;

export function StartScreen({ shell, linkedIntervalMs, onStart }: Props): VNode {
  const { settings } = shell;
  const [intervalMs, setIntervalMs] = useState<number | undefined>(
    linkedIntervalMs ?? settings.get(intervalSetting),
  );
  const importer = useSetImporter(shell, (id) => settings.set(setSetting, OWN_PREFIX + id));
  const history = useLoaded(() => shell.history.summaries(), []);

  const ownSets = shell.pictureSets.all.value;
  const sets = [
    ...CHOOSABLE_SETS,
    ...ownSets.flatMap(({ id, pictures }) => (pictures.length > 0 ? OWN_PREFIX + id : [])),
  ];
  const set = sets.find((known) => known === settings.get(setSetting)) ?? 'all';
  const own = ownSets.find(({ id }) => OWN_PREFIX + id === set);
  const mode = settings.get(modeSetting);
  const variant: Variant | undefined =
    intervalMs === undefined ? undefined : { mode, puzzle: { set, intervalMs } };
  const ready = importer.busy ? undefined : variant;
  const best = history && variant && bestByVariant(history.filter(isRecall)).get(variantKey(variant));
  const pictures = picturesOf(set, ownSets);
  useWarmed(pictures);
  const stride = isBundled(set) && set !== 'lookalikes' ? Math.floor(pictures.ids.length / SAMPLE_SIZE) : 1;

  const note = variant ? describeVariant(variant, ownSets) : t().modes[mode];

  if (importer.editor.isChanged) return <WhoIsWho importer={importer} />;
  return (
    <Page title={t().title} class="narrow recall-accent" help={helpText(mode)}>
      <div class="stack">
        <StartCard
          class="recall-hero"
          onStart={ready && (() => onStart(ready))}
          note={best ? `${note} · ${t().best}: ${describeScore(best.result)}` : note}
        >
          <FaceRow
            pictures={pictures}
            ids={pictures.ids.filter((_, index) => index % stride === 0).slice(0, SAMPLE_SIZE)}
          />
          <p>{t().tagline}</p>
        </StartCard>
        <ImportReport importer={importer} chosen={own?.id} />
        <Choice
          label={common().mode}
          options={MODE_NAMES}
          value={mode}
          name={(option) => t().modes[option]}
          note={t().modeNotes[mode]}
          onChange={(option) => settings.set(modeSetting, option)}
        />
        <Choice
          label={t().faces}
          options={sets}
          value={set}
          name={(option) => describeSet(option, ownSets)}
          onChange={(option) => settings.set(setSetting, option)}
        />
        <IntervalField linkedMs={linkedIntervalMs} onChange={setIntervalMs} />
        <OwnPictures from="recall" importer={importer} chosen={own} />
      </div>
    </Page>
  );
}
