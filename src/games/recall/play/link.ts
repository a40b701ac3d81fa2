import { ok, type Result, refuse } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import { common } from '../../../i18n/messages/index.ts';
import { t } from '../messages/index.ts';
import { readInterval, WEB_MODES, WEB_SETS, type WebMode } from './settings.ts';

/** What a link chooses. It holds for that visit, and is not saved. */
export type Linked = { mode?: WebMode; set?: string; intervalMs?: number };

export function readLink(params: URLSearchParams): Result<Linked, string> {
  const [modeText, setText, intervalText] = ['mode', 'faces', 'interval'].map(
    (name) => params.get(name) ?? undefined,
  );
  const mode = WEB_MODES.find((known) => known === modeText?.toLowerCase());
  const set = WEB_SETS.find((known) => known === setText?.toLowerCase());
  const intervalMs = readInterval(intervalText ?? '');
  if (modeText !== undefined && !mode)
    return refuse(common().notOneOf('mode', quoted(modeText), WEB_MODES.join(', ')));
  if (setText !== undefined && !set)
    return refuse(common().notOneOf('faces', quoted(setText), WEB_SETS.join(', ')));
  if (intervalText !== undefined && !intervalMs) return refuse(t().badInterval(quoted(intervalText)));
  return ok({ mode, set, intervalMs });
}
