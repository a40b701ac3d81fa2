import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NameField } from '../../games/numbers/view/scores-page.tsx';
import { t as recall } from '../../games/recall/messages/index.ts';
import { intervalSetting } from '../../games/recall/play/settings.ts';
import { IntervalField } from '../../games/recall/view/interval-field.tsx';
import { LOCALES, languageOf, locale } from '../../i18n/locale.ts';
import { shortcutsSetting } from '../../ui/keyboard.ts';
import { Page } from '../../ui/page.tsx';
import { Choice } from '../../ui/widgets/choice.tsx';
import { chooseLanguage, THEMES, themeSetting } from '../appearance.ts';
import type { WebHost } from '../host.ts';
import { t } from '../messages/index.ts';
import { DataSection } from './data-section.tsx';
import { About } from './help-page.tsx';

export function SettingsPage({ host }: { host: WebHost }): VNode {
  const { settings, store } = host;
  // An import may bring a name or an interval, which the fields then have to read again.
  const [imports, setImports] = useState(0);
  return (
    <Page title={t().settings} class="narrow">
      <div class="stack">
        <div class="card stack" key={imports}>
          <Choice
            label={t().language}
            options={LOCALES}
            value={locale.value}
            name={(language) => languageOf(language).name}
            onChange={(language) => chooseLanguage(host, language)}
          />
          <Choice
            label={t().theme}
            options={THEMES}
            value={settings.get(themeSetting)}
            name={(theme) => t().themes[theme]}
            onChange={(theme) => settings.set(themeSetting, theme)}
          />
          <Choice
            label={t().shortcuts}
            options={[true, false]}
            value={settings.get(shortcutsSetting)}
            name={(on) => (on ? t().on : t().off)}
            onChange={(on) => settings.set(shortcutsSetting, on)}
          />
          <NameField store={store} />
          <IntervalField
            label={`${recall().title} · ${recall().interval}`}
            intervalMs={settings.get(intervalSetting)}
            onChange={(intervalMs) => settings.set(intervalSetting, intervalMs)}
          />
        </div>
        <DataSection host={host} onImported={() => setImports(imports + 1)} />
        <About />
      </div>
    </Page>
  );
}
