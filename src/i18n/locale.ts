import { signal } from '@preact/signals-core';

type Language = {
  /** In that language. */
  name: string;
  htmlLang: string;
  /** Whether it is typed through an input method. */
  composed?: boolean;
};

const LANGUAGES = {
  en: { name: 'English', htmlLang: 'en' },
  tr: { name: 'Türkçe', htmlLang: 'tr' },
  zh: { name: '简体中文', htmlLang: 'zh-Hans', composed: true },
} satisfies Record<string, Language>;

export type Locale = keyof typeof LANGUAGES;
export const LOCALES = Object.keys(LANGUAGES) as Locale[];

export function languageOf(code: Locale): Language {
  return LANGUAGES[code];
}

/** The language on show. Whatever reads it while drawing is redrawn when it changes. */
export const locale = signal<Locale>('en');

export function isLocale(text: unknown): text is Locale {
  return LOCALES.some((known) => known === text);
}

/** The first supported language among tags such as `tr-TR`, `zh_CN.UTF-8` or `C`. */
export function chooseLocale(tags: readonly (string | undefined)[]): Locale {
  return tags.map((tag) => tag?.toLowerCase().split(/[-_.@]/)[0]).find(isLocale) ?? 'en';
}

/** Takes the modules of a `messages/` folder, each named for its locale. The result gives the current one's. */
export function translated<Messages>(modules: Record<string, Record<string, Messages>>): () => Messages {
  return () => modules[`./${locale.value}.ts`]?.[locale.value] as Messages;
}
