import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import { MAX_LARGE } from '../../../solver/dealing/draw.ts';
import { LEVELS } from '../../../solver/dealing/levels.ts';
import type { Settings } from '../../../storage/settings.ts';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { largeSetting, levelSetting } from '../deal/settings.ts';
import { t } from '../messages/index.ts';
import { MODE_NAMES, MODES, type ModeName } from '../rules/modes.ts';

type Props = { settings: Settings; current: ModeName; onDeal(mode: ModeName): void; onClose(): void };

export function ModeDialog({ settings, current, onDeal, onClose }: Props): VNode {
  const [mode, setMode] = useState(current);
  const [large, setLarge] = useState(settings.get(largeSetting));
  const [level, setLevel] = useState(settings.get(levelSetting));
  const deal = (): void => {
    if (MODES[mode].tiles === 'television') settings.set(largeSetting, large);
    else settings.set(levelSetting, level);
    onDeal(mode);
    onClose();
  };
  return (
    <Dialog title={t().controls.newGame} onClose={onClose}>
      <Choice
        label={common().mode}
        options={MODE_NAMES}
        value={mode}
        name={(option) => t().modes[option]}
        note={t().modeNotes[mode]}
        onChange={setMode}
      />
      {MODES[mode].tiles === 'television' ? (
        <Choice
          label={t().large}
          options={[...Array(MAX_LARGE + 1).keys()]}
          value={large}
          name={String}
          onChange={setLarge}
        />
      ) : (
        <Choice
          label={t().level}
          options={['any', ...LEVELS] as const}
          value={level}
          name={(option) => t().levels[option]}
          onChange={setLevel}
        />
      )}
      <button type="button" class="button primary" onClick={deal}>
        {t().deal}
      </button>
    </Dialog>
  );
}
