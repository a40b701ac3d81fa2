/** A bundled face goes by its Unicode code point, in hexadecimal. */
const ids = (emoji: string): string[] => [...emoji].map((face) => (face.codePointAt(0) ?? 0).toString(16));

export const BUNDLED_SETS = {
  all: ids(
    '😀😃😄😁😅😂🙂🙃😉😊😇😍🤩😘😗😚😙😋😛😜😝🤔🤐😐😏🙄😬😴😷🤢🥶😵🤠🥳😎🤓😮😯😦😧😳😢😭😱😞😡😈🤡',
  ),
  easy: ids('😀😂😇😍🤔😴😷🤢🥶🤠🥳😎😱😡😈🤡'),
  /** Four groups of near twins. */
  lookalikes: ids('😀😃😄😁😗😙😚😘😛😜😝😋😮😯😦😧'),
  /** Frozen: a change here would change every daily. */
  daily: ids('😀😂🙃😉😇😍🤩😘😜🤔🤐🙄😬😴😷🤢🥶🤠😎🤓😮😭😱😡'),
};

type BundledSet = keyof typeof BUNDLED_SETS;
export const CHOOSABLE_SETS = ['all', 'easy', 'lookalikes'] as const;

/** A set of the player's own pictures is stored as this prefix and its id. */
export const OWN_PREFIX = 'pack:';

export function isBundled(set: string): set is BundledSet {
  return Object.hasOwn(BUNDLED_SETS, set);
}
