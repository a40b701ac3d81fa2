/** A bundled face goes by its Unicode code point, in hexadecimal. */
const ids = (emoji: string): string[] => [...emoji].map((face) => (face.codePointAt(0) ?? 0).toString(16));

export const EMOJI_SETS = {
  all: ids(
    '😀😃😄😁😅😂🙂🙃😉😊😇😍🤩😘😗😚😙😋😛😜😝🤔🤐😐😏🙄😬😴😷🤢🥶😵🤠🥳😎🤓😮😯😦😧😳😢😭😱😞😡😈🤡',
  ),
  easy: ids('😀😂😇😍🤔😴😷🤢🥶🤠🥳😎😱😡😈🤡'),
  /** Four groups of near twins. */
  lookalikes: ids('😀😃😄😁😗😙😚😘😛😜😝😋😮😯😦😧'),
  /** Frozen: a change here would change every daily. */
  daily: ids('😀😂🙃😉😇😍🤩😘😜🤔🤐🙄😬😴😷🤢🥶🤠😎🤓😮😭😱😡'),
};

type EmojiSet = keyof typeof EMOJI_SETS;
export const CHOOSABLE_SETS = ['all', 'easy', 'lookalikes'] as const;

/** The sixteen drawn people. */
export const PEOPLE_SET = 'people';
/** How many pictures there are of somebody who is drawn. */
export const ENDLESS = 2 ** 28;

/** A set of the player's own pictures is stored as this prefix and its id. */
export const OWN_PREFIX = 'pack:';

export function isEmoji(set: string): set is EmojiSet {
  return Object.hasOwn(EMOJI_SETS, set);
}
