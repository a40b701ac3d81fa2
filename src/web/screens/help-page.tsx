import type { VNode } from 'preact';
import { t as numbers } from '../../games/numbers/messages/index.ts';
import { helpText as numbersHelp } from '../../games/numbers/play/describe.ts';
import { t as recall } from '../../games/recall/messages/index.ts';
import { helpText as recallHelp } from '../../games/recall/play/describe.ts';
import { common } from '../../i18n/messages/index.ts';
import { Page } from '../../ui/page.tsx';
import { HelpText } from '../../ui/widgets/help.tsx';
import { t } from '../messages/index.ts';

export function HelpPage(): VNode {
  return (
    <Page title={common().help}>
      <div class="stack two-columns">
        <section class="card stack">
          <h2>{numbers().title}</h2>
          <HelpText {...numbersHelp()} />
        </section>
        <section class="card stack">
          <h2>{recall().title}</h2>
          <HelpText {...recallHelp()} />
        </section>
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
    </section>
  );
}
