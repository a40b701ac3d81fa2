import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WEB_GAMES } from '../../games/web.ts';
import { locale } from '../../i18n/locale.ts';
import { common } from '../../i18n/messages/index.ts';
import { Page } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { HelpText } from '../../ui/widgets/help.tsx';
import { t } from '../messages/index.ts';

export function HelpPage(): VNode | null {
  const helps = useLoaded(() => Promise.all(WEB_GAMES.map(({ help }) => help?.())), [locale.value]);
  if (!helps) return null;
  return (
    <Page title={common().help}>
      <div class="stack two-columns">
        {WEB_GAMES.map(
          ({ game }, index) =>
            helps[index] && (
              <section key={game.format.game} class="card stack">
                <h2>{game.title()}</h2>
                <HelpText {...helps[index]} />
              </section>
            ),
        )}
        {t().guides.map(({ title, points }) => (
          <section key={title} class="card stack">
            <h2>{title}</h2>
            <ul class="rules">
              {points.map((point) => (
                <li key={point}>{point}</li>
              ))}
            </ul>
          </section>
        ))}
        <About />
      </div>
    </Page>
  );
}

export function About(): VNode {
  return (
    <section class="card stack wide">
      <h2>{t().about}</h2>
      <p>{t().privacy}</p>
      <p class="note">
        {t().artCredit}{' '}
        <a href="https://creativecommons.org/licenses/by/4.0/" rel="noreferrer">
          CC BY 4.0
        </a>
      </p>
      <p class="note">{t().otherCredits}</p>
      <Licences />
    </section>
  );
}

/** The single file holds their text, and the site a link to it. */
function Licences(): VNode {
  const source = document.getElementById('licences');
  const [text, setText] = useState(source?.textContent);
  const load = async (): Promise<void> => {
    if (source instanceof HTMLAnchorElement) setText(await (await fetch(source.href)).text());
  };
  return (
    <details onToggle={() => load().catch(() => setText(source?.getAttribute('href') ?? ''))}>
      <summary>{t().licences}</summary>
      <p class="note licences" lang="en">
        {text}
      </p>
    </details>
  );
}
