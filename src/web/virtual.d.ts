// Made at build time by scripts/typeface-plugin.ts.
declare module 'virtual:typeface.css';

// Made at build time by scripts/languages-plugin.ts.
declare module 'virtual:languages' {
  export function loadLanguage(code: import('../i18n/locale.ts').Locale): Promise<void>;
}
