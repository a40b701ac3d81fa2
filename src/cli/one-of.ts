import { excerpt } from '../i18n/format.ts';
import { BadInput } from './bad-input.ts';
import { t } from './messages.ts';

/** The choice that an option names, whatever its case or hyphens. */
export function oneOf<Choice>(option: string, text: string, choices: readonly Choice[]): Choice {
  const wanted = text.toLowerCase().replace(/(?<=[a-z])-/g, '');
  const choice = choices.find((known) => String(known) === wanted);
  if (choice === undefined) throw new BadInput(t().notOneOf(option, excerpt(text), choices.join(', ')));
  return choice;
}
