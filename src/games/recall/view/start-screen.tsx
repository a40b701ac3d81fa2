import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import { CHOOSABLE_SETS, isBundled, PACK_PREFIX } from '../../../pictures/bundled-sets.ts';
import { FaceRow, picturesOf } from '../../../pictures/view/face-image.tsx';
import { ImportReport, OwnPictures, usePictureImport } from '../../../pictures/view/own-pictures.tsx';
import { useGameKeys } from '../../../ui/keyboard.ts';
import { Page } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { HelpButton, HelpDialog } from '../../../ui/widgets/help.tsx';
import { t } from '../messages/index.ts';
import { describeScore, describeSet, describeVariant, helpText } from '../play/describe.ts';
import { bestByVariant, intervalSetting, modeSetting, setSetting, variantKey } from '../play/settings.ts';
import { isRecall, MODE_NAMES, type RecallRound } from '../rules/record.ts';
import type { RecallHost } from './host.ts';
import { IntervalField } from './interval-field.tsx';
import './start.css';

type Variant = Pick<RecallRound, 'mode' | 'puzzle'>;
type Props = { host: RecallHost; linkedIntervalMs: number | undefined; onStart(variant: Variant): void };

const SAMPLE_SIZE = 5;

export function StartScreen({ host, linkedIntervalMs, onStart }: Props): VNode {
  const { settings } = host;
  const [helping, setHelping] = useState(false);
  const [intervalMs, setIntervalMs] = useState(linkedIntervalMs ?? settings.get(intervalSetting));
  const importer = usePictureImport(host);
  const history = useLoaded(() => host.history(), []);

  const packs = host.packs.all.value;
  const sets = [...CHOOSABLE_SETS, ...packs.map(({ id }) => PACK_PREFIX + id)];
  const set = sets.find((known) => known === settings.get(setSetting)) ?? 'all';
  const variant: Variant = { mode: settings.get(modeSetting), puzzle: { set, intervalMs } };
  const best = history && bestByVariant(history.filter(isRecall)).get(variantKey(variant));
  const pictures = picturesOf(set, packs);
  const stride = isBundled(set) && set !== 'lookalikes' ? Math.floor(pictures.ids.length / SAMPLE_SIZE) : 1;

  useGameKeys(settings, ({ key, control, inField, repeat }) => {
    if (key === '?' && !inField) setHelping(true);
    else if (key === 'Enter' && !control && !inField && !repeat && !importer.busy) onStart(variant);
    else return false;
    return true;
  });
  const hero = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => hero.current?.focus({ preventScroll: true }), []);

  return (
    <Page
      title={t().title}
      class="narrow recall-accent"
      tools={<HelpButton onClick={() => setHelping(true)} />}
    >
      <div class="stack">
        <div class="card stack recall-hero" tabIndex={-1} ref={hero}>
          <FaceRow
            pictures={pictures}
            ids={pictures.ids.filter((_, index) => index % stride === 0).slice(0, SAMPLE_SIZE)}
          />
          <p>{t().tagline}</p>
          <button
            type="button"
            class="button primary"
            disabled={importer.busy}
            onClick={() => onStart(variant)}
          >
            {t().start}
          </button>
          <p class="note">
            {describeVariant(variant, packs)}
            {best && ` · ${t().best}: ${describeScore(best.result)}`}
          </p>
        </div>
        <ImportReport importer={importer} />
        <Choice
          label={common().mode}
          options={MODE_NAMES}
          value={variant.mode}
          name={(mode) => t().modes[mode]}
          note={t().modeNotes[variant.mode]}
          onChange={(mode) => settings.set(modeSetting, mode)}
        />
        <Choice
          label={t().faces}
          options={sets}
          value={set}
          name={(option) => describeSet(option, packs)}
          onChange={(option) => settings.set(setSetting, option)}
        />
        <IntervalField
          label={t().interval}
          intervalMs={intervalMs}
          onChange={(chosen) => {
            setIntervalMs(chosen);
            settings.set(intervalSetting, chosen);
          }}
        />
        <OwnPictures
          host={host}
          importer={importer}
          chosen={packs.find(({ id }) => PACK_PREFIX + id === set)}
        />
      </div>
      {helping && <HelpDialog help={helpText()} onClose={() => setHelping(false)} />}
    </Page>
  );
}
