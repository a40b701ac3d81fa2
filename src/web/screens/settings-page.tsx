import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Shell } from '../../games/game.ts';
import { WEB_GAMES } from '../../games/web.ts';
import { LOCALES, languageOf } from '../../i18n/locale.ts';
import { common } from '../../i18n/messages/index.ts';
import { shortcutsSetting } from '../../ui/keyboard.ts';
import { Page } from '../../ui/page.tsx';
import { soundSetting } from '../../ui/sound.ts';
import { Choice } from '../../ui/widgets/choice.tsx';
import { setSound } from '../../ui/widgets/sound-button.tsx';
import { Switch } from '../../ui/widgets/switch.tsx';
import { chooseLanguage, THEMES, themeSetting, wantedLanguage } from '../appearance.ts';
import { t } from '../messages/index.ts';
import { PlayerFields } from '../players/player-fields.tsx';
import { PlayersSection } from '../players/players-section.tsx';
import { DataSection } from './data-section.tsx';
import { About } from './help-page.tsx';

export function SettingsPage({ shell }: { shell: Shell }): VNode {
  const { settings } = shell;
  // An import or an erasure may change the name or an interval, which the fields then have to read again.
  const [changes, setChanges] = useState(0);
  return (
    <Page title={t().settings} class="narrow">
      <div class="stack">
        <div class="card stack" key={changes}>
          <Choice
            label={t().language}
            options={LOCALES}
            value={wantedLanguage.value}
            name={(language) => languageOf(language).name}
            onChange={(language) => chooseLanguage(shell, language)}
          />
          <Choice
            label={t().theme}
            options={THEMES}
            value={settings.get(themeSetting)}
            name={(theme) => t().themes[theme]}
            onChange={(theme) => settings.set(themeSetting, theme)}
          />
          <Switch
            label={common().sound}
            on={settings.get(soundSetting)}
            onChange={(on) => setSound(settings, on)}
          />
          <Switch
            label={t().shortcuts}
            on={settings.get(shortcutsSetting)}
            onChange={(on) => settings.set(shortcutsSetting, on)}
          />
          <PlayerFields settings={settings} />
          {WEB_GAMES.map(
            ({ game, SettingsFields }) =>
              SettingsFields && <SettingsFields key={game.format.game} shell={shell} />,
          )}
        </div>
        <PlayersSection shell={shell} onRenamed={() => setChanges((count) => count + 1)} />
        <DataSection shell={shell} onChanged={() => setChanges((count) => count + 1)} />
        <About />
      </div>
    </Page>
  );
}
