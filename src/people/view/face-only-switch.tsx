import type { VNode } from 'preact';
import * as v from 'valibot';
import { setting } from '../../storage/settings.ts';
import { useSettings } from '../../ui/use-settings.ts';
import { Switch } from '../../ui/widgets/switch.tsx';
import { t } from '../messages/index.ts';

export const faceOnlySetting = setting('people.faceOnly', v.boolean(), false);

export function FaceOnlySwitch(): VNode {
  const settings = useSettings();
  return (
    <Switch
      label={t().faceOnly}
      note={t().faceOnlyNote}
      on={settings.get(faceOnlySetting)}
      onChange={(on) => settings.set(faceOnlySetting, on)}
    />
  );
}
