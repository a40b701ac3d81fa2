import type { VNode } from 'preact';
import { WEB_GAMES } from '../../games/web.ts';
import type { PageProps, SidePage } from '../../games/web-game.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Page } from '../../ui/page.tsx';
import { t } from '../messages/index.ts';
import './progress.css';

const Overview = onDemand(async () => (await import('./overview.tsx')).Overview);

const TABS: SidePage[] = [
  { path: 'progress', Page: Overview, label: () => t().overview },
  ...WEB_GAMES.flatMap(({ progressTabs = [] }) => progressTabs),
];

/** Each tab has an address of its own. */
export const PROGRESS_PAGES = new Map(
  TABS.map((tab) => [tab.path, (props: PageProps) => <ProgressPage tab={tab} {...props} />]),
);

function ProgressPage({ tab, ...props }: PageProps & { tab: SidePage }): VNode {
  return (
    <Page title={t().progress}>
      <nav class="tabs progress-tabs" aria-label={t().progress}>
        {TABS.map(({ path, label }) => (
          <a key={path} href={`#/${path}`} aria-current={path === tab.path ? 'page' : undefined}>
            {label()}
          </a>
        ))}
      </nav>
      <tab.Page {...props} />
    </Page>
  );
}
