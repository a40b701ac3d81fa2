import { CalendarDays, ChartLine, CircleHelp, Dumbbell, Search, Settings, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { t as numbers } from '../../games/numbers/messages/index.ts';
import { t as recall } from '../../games/recall/messages/index.ts';
import { common } from '../../i18n/messages/index.ts';
import { FaceImage, picturesOf } from '../../pictures/view/face-image.tsx';
import { useTitle } from '../../ui/page.tsx';
import { DailyCard } from '../daily/daily-card.tsx';
import { currentDay } from '../daily/today.ts';
import type { WebHost } from '../host.ts';
import { t } from '../messages/index.ts';
import './home.css';

export function HomePage({ host }: { host: WebHost }): VNode {
  useTitle('Zihin');
  const pictures = picturesOf('all', []);
  const links = [
    ['practice', numbers().practice, Dumbbell],
    ['progress', t().progress, ChartLine],
    ['scores', numbers().scores, Trophy],
    ['solver', numbers().solver.title, Search],
    ['calendar', t().calendar, CalendarDays],
    ['help', common().help, CircleHelp],
  ] as const;
  return (
    <div class="page home">
      <div class="stack">
        <div class="masthead">
          <h1>Zihin</h1>
          <p>{t().tagline}</p>
          <a class="button quiet" href="#/settings" aria-label={t().settings}>
            <Settings />
          </a>
        </div>
        <div class="game-cards">
          <a class="card game-card" href="#/numbers">
            <div class="art" aria-hidden="true">
              <b>25</b>×<b>4</b>+<b>7</b>
            </div>
            <h2>{numbers().title}</h2>
            <p>{t().numbersBlurb}</p>
          </a>
          <a class="card game-card recall-accent" href="#/recall">
            <div class="art" aria-hidden="true">
              {['1f60e', '1f62e', '1f60d'].map((id) => (
                <FaceImage key={id} pictures={pictures} id={id} decorative />
              ))}
              <i>?</i>
            </div>
            <h2>{recall().title}</h2>
            <p>{recall().tagline}</p>
          </a>
        </div>
        <DailyCard host={host} date={currentDay.value} />
        <div class="home-links">
          {links.map(([path, label, Icon]) => (
            <a key={path} class="button quiet" href={`#/${path}`}>
              <Icon size={18} />
              {label}
            </a>
          ))}
        </div>
      </div>
    </div>
  );
}
