import { ChartLine, CircleHelp, Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Shell } from '../../games/game.ts';
import { WEB_GAMES } from '../../games/web.ts';
import { common } from '../../i18n/messages/index.ts';
import { NoticeArea } from '../../ui/notices.tsx';
import { useTitle } from '../../ui/page.tsx';
import { DailyCard } from '../daily/daily-card.tsx';
import { currentDay } from '../daily/today.ts';
import { t } from '../messages/index.ts';
import { BackupReminder } from './backup-reminder.tsx';
import './home.css';

export function HomePage({ shell }: { shell: Shell }): VNode {
  useTitle('Zihin');
  return (
    <div class="page home">
      <div class="stack">
        <div class="masthead">
          <h1>Zihin</h1>
          <p>{t().tagline}</p>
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
        <div class="game-cards">
          {WEB_GAMES.map(({ game, card }) => (
            <a
              key={game.format.game}
              class={`card game-card ${card.class ?? ''}`}
              href={`#/${game.format.game}`}
            >
              <div class="art" aria-hidden="true">
                <card.Art />
              </div>
              <h2>{game.title()}</h2>
              <p>{card.blurb()}</p>
            </a>
          ))}
        </div>
        <DailyCard shell={shell} date={currentDay.value} withCalendar />
        <div class="home-links">
          {WEB_GAMES.flatMap(({ tools = [] }) => tools).map(({ path, label, Icon }) => (
            <a key={path} class="button quiet" href={`#/${path}`}>
              <Icon size={20} />
              {label()}
            </a>
          ))}
        </div>
        <BackupReminder shell={shell} />
      </div>
    </div>
  );
}
