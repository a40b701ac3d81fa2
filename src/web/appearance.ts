import { loadLanguage } from 'virtual:languages';
import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { chooseLocale, isLocale, LOCALES, type Locale, languageOf, locale } from '../i18n/locale.ts';
import type { Player } from '../storage/player.ts';
import { setting } from '../storage/settings.ts';
import type { Store } from '../storage/store.ts';
import { replaceAddress } from '../ui/page.tsx';
import { route } from './route.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const themeSetting = setting('theme', v.picklist(THEMES), 'system');
const languageSetting = setting('language', v.optional(v.picklist(LOCALES)), undefined);

const LINKED_KEY = 'zihin:linked-language';

/** A link's language holds for this tab, without changing the setting. */
const linked = signal<string | null>(null);

/** It becomes the `locale` once its words have come. */
export const wantedLanguage = signal<Locale>('en');

/** Resolves once there is a language to draw in. */
export function followAppearance({ settings, tabStore }: Player): Promise<void> {
  linked.value = tabStore.readText(LINKED_KEY) ?? new URLSearchParams(location.search).get('lang');
  route.subscribe(({ params }) => {
    if (isLocale(params.get('lang'))) setLinked(tabStore, params.get('lang'));
  });
  effect(() => {
    wantedLanguage.value = chooseLocale([
      linked.value ?? undefined,
      settings.get(languageSetting),
      navigator.language,
      ...navigator.languages,
    ]);
    document.documentElement.dataset.theme = settings.get(themeSetting);
  });
  return new Promise((shown) =>
    wantedLanguage.subscribe(async (language) => {
      await loadLanguage(language);
      if (language !== wantedLanguage.peek()) return;
      locale.value = language;
      document.documentElement.lang = languageOf(language).htmlLang;
      shown();
    }),
  );
}

export function chooseLanguage({ settings, tabStore }: Player, language: Locale): void {
  settings.set(languageSetting, language);
  setLinked(tabStore, '');
  replaceAddress(`#/${route.peek().path}`);
}

function setLinked(tabStore: Store, language: string | null): void {
  tabStore.writeText(LINKED_KEY, language);
  linked.value = language;
}
