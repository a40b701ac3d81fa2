import { signal } from '@preact/signals-core';

export const LOCALES = ['en', 'tr', 'zh'] as const;
export type Locale = (typeof LOCALES)[number];

/** The language on show. Whatever reads it while drawing is redrawn when it changes. */
export const locale = signal<Locale>('en');

export function isLocale(text: unknown): text is Locale {
  return LOCALES.some((known) => known === text);
}

/** The first supported language among tags such as `tr-TR`, `zh_CN.UTF-8` or `C`. */
export function chooseLocale(tags: readonly (string | undefined)[]): Locale {
  return tags.map((tag) => tag?.toLowerCase().split(/[-_.@]/)[0]).find(isLocale) ?? 'en';
}

/** Bundles one set of messages in every language; calling the result gives the current one. */
export function translated<Messages>(
  messages: { en: Messages } & Record<Locale, NoInfer<Messages>>,
): () => Messages {
  return () => messages[locale.value];
}
