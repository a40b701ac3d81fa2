import type { VNode } from 'preact';
import type { Settings } from '../../../../storage/settings.ts';
import { Choice } from '../../../../ui/widgets/choice.tsx';
import { t as numbers } from '../../messages/index.ts';
import { STAGES, stageSetting } from '../../play/settings.ts';
import { t } from './messages/index.ts';

export function StageField({ settings }: { settings: Settings }): VNode {
  const chosen = settings.get(stageSetting);
  return (
    <Choice
      label={t().label}
      options={STAGES}
      value={chosen}
      name={(stage) => (stage === 'full' ? t().full : numbers().modes[stage])}
      onChange={(stage) => settings.set(stageSetting, stage)}
      note={t().notes[chosen]}
    />
  );
}
