// Made at build time by scripts/faces-plugin.ts.
declare module 'virtual:face-names' {
  const namesByLocale: Record<'en' | 'tr' | 'zh', Record<string, string>>;
  export default namesByLocale;
}

declare module 'virtual:face-pictures' {
  const svgById: Record<string, string>;
  export default svgById;
}
