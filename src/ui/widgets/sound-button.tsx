import { Volume2, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { common } from '../../i18n/messages/index.ts';
import type { Settings } from '../../storage/settings.ts';
import { sound, soundSetting } from '../sound.ts';

/** Turning it on is heard at once. */
export function setSound(settings: Settings, on: boolean): void {
  settings.set(soundSetting, on);
  sound(settings, 'step');
}

export function SoundButton({ settings }: { settings: Settings }): VNode {
  const on = settings.get(soundSetting);
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={common().sound}
      aria-pressed={on}
      onClick={() => setSound(settings, !on)}
    >
      {on ? <Volume2 size={22} /> : <VolumeX size={22} />}
    </button>
  );
}
