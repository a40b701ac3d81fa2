import { Settings } from 'lucide-preact';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { quoted } from '../core/text.ts';
import type { Shell } from '../games/game.ts';
import { WEB_GAMES } from '../games/web.ts';
import type { PageProps } from '../games/web-game.ts';
import { common } from '../i18n/messages/index.ts';
import { Notices } from '../ui/notices.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { BadLink, Page } from '../ui/page.tsx';
import { Button } from '../ui/widgets/button.tsx';
import { t } from './messages/index.ts';
import { shellNotices } from './notices.ts';
import { CARDS, TOOLS } from './places.ts';
import { FIRST_GAME, reopen, route } from './route.ts';
import { HomePage } from './screens/home-page.tsx';
import { PROGRESS_PAGES } from './screens/progress-page.tsx';
import './app.css';

const CalendarPage = onDemand(async () => (await import('./daily/calendar-page.tsx')).CalendarPage);
const DailyPage = onDemand(async () => (await import('./daily/daily-page.tsx')).DailyPage);
const HelpPage = onDemand(async () => (await import('./screens/help-page.tsx')).HelpPage);
const PicturesPage = onDemand(async () => (await import('./screens/pictures-page.tsx')).PicturesPage);
const RoundPage = onDemand(async () => (await import('./screens/round-page.tsx')).RoundPage);
const SettingsPage = onDemand(async () => (await import('./screens/settings-page.tsx')).SettingsPage);

const PAGES = new Map<string, ComponentType<PageProps>>([
  ['', HomePage],
  ...[...CARDS, ...TOOLS].map(({ path, Page }) => [path, Page] as const),
  ...WEB_GAMES.flatMap(({ pages = {} }) => Object.entries(pages)),
  ['daily', DailyPage],
  ['calendar', CalendarPage],
  ...PROGRESS_PAGES,
  ['pictures', PicturesPage],
  ['round', RoundPage],
  ['settings', SettingsPage],
  ['help', HelpPage],
]);

export function App({ shell }: { shell: Shell }): VNode {
  const { path, params, visit } = route.value;
  const Screen = PAGES.get(path);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (visit === 0) return;
    // A screen reader starts again from the new screen, and Enter no longer belongs to the link.
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
    scrollTo(0, 0);
  }, [visit]);
  return (
    <Notices.Provider value={shellNotices(shell.problems)}>
      <SiteHeader path={path} />
      <main ref={main} tabIndex={-1}>
        <CrashGuard key={visit}>
          {Screen ? (
            <Screen shell={shell} params={params} />
          ) : (
            <BadLink text={t().noSuchPage(quoted(path))} href={`${FIRST_GAME}?new`} action={t().newGame} />
          )}
        </CrashGuard>
      </main>
    </Notices.Provider>
  );
}

function SiteHeader({ path }: { path: string }): VNode {
  const section = PROGRESS_PAGES.has(path) ? 'progress' : path;
  const links = {
    ...Object.fromEntries(CARDS.map(({ path, shortTitle }) => [path, shortTitle()])),
    daily: common().daily,
    progress: t().progress,
  };
  return (
    <header class="site-header">
      <nav>
        <a class="brand" href="#/">
          Zihin
        </a>
        {Object.entries(links).map(([to, label]) => (
          <a
            key={to}
            class="button quiet"
            href={`#/${to}`}
            aria-current={to === section ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
        <a class="button quiet" href="#/settings" aria-label={t().settings}>
          <Settings size={20} />
        </a>
      </nav>
    </header>
  );
}

function CrashGuard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return children;
  return (
    <Page title={t().crashTitle} class="narrow">
      <div class="card stack empty" role="alert">
        <p>{t().crash}</p>
        <details class="note">
          <summary>{t().crashDetails}</summary>
          <p lang="en">{String(error)}</p>
        </details>
        <div class="row">
          <Button label={t().tryAgain} onClick={reopen} />
          <a class="button primary" href="#/">
            {t().home}
          </a>
        </div>
      </div>
    </Page>
  );
}
