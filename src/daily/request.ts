import { type Day, isDay } from '../core/calendar.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import type { Daily } from './day.ts';
import { EDITIONS, editionNamed, type Part } from './editions.ts';
import { t } from './messages/index.ts';

type Asked = Partial<Record<'date' | 'part' | 'stage', string>>;

export type Request = Daily & { first: Part | undefined };

/** What a link or a command line asks for, or what is wrong with it, in words. `usual` fills in what it leaves out. */
export function readRequest(asked: Asked, usual: Daily, today: Day): Result<Request, string> {
  const date = asked.date ?? usual.date;
  if (!isDay(date)) return refuse(t().badDate(quoted(date)));
  if (asked.date !== undefined && date > today) return refuse(t().futureDate);
  const edition = asked.stage === undefined ? usual.edition : editionNamed(asked.stage);
  if (!edition) return refuse(t().badStage(quoted(asked.stage ?? ''), stageNames()));
  const first = edition.parts.find(({ place }) => String(place) === asked.part);
  if (asked.part !== undefined && !first)
    return refuse(t().badPart(quoted(asked.part), edition.parts.length));
  return ok({ date, edition, first });
}

function stageNames(): string {
  return EDITIONS.map(({ stage }) => stage).join(', ');
}
