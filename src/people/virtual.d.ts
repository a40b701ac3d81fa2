// Made at build time by scripts/faces-plugin.ts.
declare module 'virtual:face-names' {
  const namesByLocale: Record<import('../i18n/locale.ts').Locale, Record<string, string>>;
  export default namesByLocale;
}

declare module 'virtual:face-pictures' {
  const svgById: Record<string, string>;
  export default svgById;
}
