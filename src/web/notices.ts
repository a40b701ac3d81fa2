import { common } from '../i18n/messages/index.ts';
import { t as storage } from '../storage/messages/index.ts';
import type { Problems } from '../storage/problems.ts';
import type { Notice } from '../ui/notices.tsx';
import { roundUnderWay } from '../ui/watching.ts';
import { t } from './messages/index.ts';
import { canUpdate } from './updates.ts';

export function shellNotices(problems: Problems): Notice[] {
  const notices: Notice[] = problems.seen.value.map((id) => ({ id, text: storage().problems[id] }));
  if (canUpdate(problems) && !roundUnderWay.value)
    notices.push({
      id: 'update',
      text: t().updateReady,
      action: { label: common().update, run: () => location.reload() },
    });
  return notices;
}
