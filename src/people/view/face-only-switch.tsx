import type { VNode } from 'preact';
import * as v from 'valibot';
import { setting } from '../../storage/settings.ts';
import { useSettings } from '../../ui/use-settings.ts';
import { Switch } from '../../ui/widgets/switch.tsx';
import { t } from '../messages/index.ts';
import type { PictureSet } from '../sets/picture-set.ts';
import { editorAddress } from './own-pictures.tsx';

export const faceOnlySetting = setting('people.faceOnly', v.boolean(), false);

/** `own` is the player's set, if one is chosen, and `from` the page that its editor goes back to. */
export function FaceOnlySwitch({ own, from }: { own: PictureSet | undefined; from: string }): VNode {
  const settings = useSettings();
  const isOn = settings.get(faceOnlySetting);
  const isUnplaced = isOn && own?.pictures.some(({ oval }) => !oval);
  return (
    <Switch
      label={t().faceOnly}
      note={
        own && isUnplaced ? (
          <>
            {t().ovalsUnplaced} <a href={editorAddress(own, from)}>{t().checkOvals}</a>
          </>
        ) : (
          t().faceOnlyNote
        )
      }
      on={isOn}
      onChange={(on) => settings.set(faceOnlySetting, on)}
    />
  );
}
