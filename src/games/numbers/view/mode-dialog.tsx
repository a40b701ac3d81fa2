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
