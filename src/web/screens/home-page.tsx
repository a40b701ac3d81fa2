import { ChartLine, CircleHelp, Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Shell } from '../../games/game.ts';
import { locale } from '../../i18n/locale.ts';
import { common } from '../../i18n/messages/index.ts';
import { NoticeArea } from '../../ui/notices.tsx';
import { useTitle } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { DailyCard } from '../daily/daily-card.tsx';
import { currentDay } from '../daily/today.ts';
import { t } from '../messages/index.ts';
import { CARDS, TOOLS } from '../places.ts';
import { Switcher } from '../players/switcher.tsx';
import { BackupReminder } from './backup-reminder.tsx';
import './home.css';

export function HomePage({ shell }: { shell: Shell }): VNode {
  useTitle('Zihin');
  return (
    <div class="page home">
      <div class="stack">
        <div class="masthead">
          <h1>Zihin</h1>
          <p class="dim">{t().tagline}</p>
          <div>
            <a class="button quiet" href="#/help" aria-label={common().help}>
              <CircleHelp />
            </a>
            <a class="button quiet also-in-header" href="#/progress" aria-label={t().progress}>
              <ChartLine />
            </a>
            <a class="button quiet also-in-header" href="#/settings" aria-label={t().settings}>
              <Settings />
            </a>
          </div>
        </div>
        <NoticeArea />
        <Switcher shell={shell} />
        <div class="game-cards">
          {CARDS.map((card) => (
            <a key={card.path} class={`card game-card ${card.class ?? ''}`} href={`#/${card.path}`}>
              <div class="art" aria-hidden="true">
                <card.Art />
              </div>
              <h2>{card.game.title()}</h2>
              <p>{card.blurb(shell)}</p>
            </a>
          ))}
        </div>
        <DailyCard shell={shell} date={currentDay.value} withCalendar />
        <div class="home-links">
          {TOOLS.map((tool) => (
            <ToolLink key={tool.path} shell={shell} tool={tool} />
          ))}
        </div>
        <BackupReminder shell={shell} />
      </div>
    </div>
  );
}

function ToolLink({
  shell,
  tool: { path, label, Icon, remark },
}: {
  shell: Shell;
  tool: (typeof TOOLS)[number];
}): VNode {
  const said = useLoaded(
    async () => remark?.(shell),
    [shell.history.revision.value, currentDay.value, locale.value],
  );
  return (
    <a class="button quiet" href={`#/${path}`}>
      <Icon size={20} />
      <span>
        {label()} {said && <b>{said}</b>}
      </span>
    </a>
  );
}
