import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../../core/settings.ts';
import { common } from '../../../i18n/common.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { LEVELS } from '../levels.ts';
import { t } from '../messages/index.ts';
import { MODE_NAMES, MODES, type ModeName } from '../modes.ts';
import { largeSetting, levelSetting } from '../options.ts';
import { MAX_LARGE } from '../tiles.ts';

type Props = { settings: Settings; current: ModeName; onDeal(mode: ModeName): void; onClose(): void };

export function ModeDialog({ settings, current, onDeal, onClose }: Props): VNode {
  const [mode, setMode] = useState(current);
  const deal = (): void => {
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
          value={settings.get(largeSetting)}
          name={String}
          onChange={(large) => settings.set(largeSetting, large)}
        />
      ) : (
        <Choice
          label={t().level}
          options={['any', ...LEVELS] as const}
          value={settings.get(levelSetting)}
          name={(option) => t().levels[option]}
          onChange={(level) => settings.set(levelSetting, level)}
        />
      )}
      <button type="button" class="button primary" onClick={deal}>
        {t().deal}
      </button>
      <div class="row spread">
        <a class="button quiet link" href="#/practice">
          {t().practice}
        </a>
        <a class="button quiet link" href="#/scores">
          {t().scores}
        </a>
      </div>
    </Dialog>
  );
}
