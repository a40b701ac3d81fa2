import type { VNode } from 'preact';
import type { Settings } from '../../../storage/settings.ts';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { t } from '../messages/index.ts';
import { STAGES, stageSetting } from '../play/settings.ts';

export function StageField({ settings }: { settings: Settings }): VNode {
  const chosen = settings.get(stageSetting);
  return (
    <Choice
      label={t().stageLabel}
      options={STAGES}
      value={chosen}
      name={(stage) => (stage === 'full' ? t().fullGame : t().modes[stage])}
      onChange={(stage) => settings.set(stageSetting, stage)}
      note={chosen === 'full' ? t().fullGameNote : t().modeNotes[chosen]}
    />
  );
}
