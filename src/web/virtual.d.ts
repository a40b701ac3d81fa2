// Made at build time by scripts/typeface-plugin.ts.
declare module 'virtual:typeface.css';
