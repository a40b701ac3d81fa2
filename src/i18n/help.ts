/** A game's rules, and its keys with what each does. */
export type Help = { rules: string[]; keys: [string, string][] };
