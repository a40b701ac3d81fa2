import { Volume2, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { common } from '../../i18n/messages/index.ts';
import type { Settings } from '../../storage/settings.ts';
import { sound, soundSetting } from '../sound.ts';
import { useSettings } from '../use-settings.ts';
import { IconButton } from './icon-button.tsx';

/** Turning it on is heard at once. */
export function setSound(settings: Settings, on: boolean): void {
  settings.set(soundSetting, on);
  sound(settings, 'step');
}

export function SoundButton(): VNode {
  const settings = useSettings();
  const on = settings.get(soundSetting);
  return (
    <IconButton
      label={common().sound}
      Icon={on ? Volume2 : VolumeX}
      pressed={on}
      onClick={() => setSound(settings, !on)}
    />
  );
}
