import { ok, type Result, refuse } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import { common } from '../../../i18n/messages/index.ts';
import { t } from '../messages/index.ts';
import { readInterval, WEB_MODES, WEB_SETS, type WebMode } from './settings.ts';

/** What a link chooses. It holds for that visit, and is not saved. */
export type Linked = { mode?: WebMode; set?: string; intervalMs?: number };

export function readLink(params: URLSearchParams): Result<Linked, string> {
  const mode = readChoice(params, 'mode', WEB_MODES);
  if (!mode.ok) return mode;
  const set = readChoice(params, 'faces', WEB_SETS);
  if (!set.ok) return set;
  const intervalText = params.get('interval');
  const intervalMs = readInterval(intervalText ?? '');
  if (intervalText !== null && !intervalMs) return refuse(t().badInterval(quoted(intervalText)));
  return ok({ mode: mode.value, set: set.value, intervalMs });
}

function readChoice<Choice extends string>(
  params: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Result<Choice | undefined, string> {
  const text = params.get(name);
  if (text === null) return ok(undefined);
  const choice = choices.find((known) => known === text.toLowerCase());
  return choice ? ok(choice) : refuse(common().notOneOf(name, quoted(text), choices.join(', ')));
}
