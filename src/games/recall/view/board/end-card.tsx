import type { ComponentChildren, VNode } from 'preact';
import { common } from '../../../../i18n/messages/index.ts';
import { takeFocus } from '../../../../ui/keyboard.ts';
import { Page } from '../../../../ui/page.tsx';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import './game-over.css';

type Props = {
  variant: string;
  best: string | undefined;
  isNewBest: boolean;
  isDaily?: boolean;
  play: { quit(): void; playAgain(): void };
  children: ComponentChildren;
};

/** The frame of Game over, in every mode. */
export function EndCard({ variant, best, isNewBest, isDaily, play, children }: Props): VNode {
  return (
    <section class="card stack game-over" aria-label={t().gameOver} tabIndex={-1} ref={takeFocus}>
      <h2>{t().gameOver}</h2>
      {children}
      <p class="note">
        {variant}
        {best && !isNewBest && ` · ${t().best}: ${best}`}
        {isNewBest && <b class="new-best">★ {common().newBest}</b>}
      </p>
      <div class="row">
        <Button
          look={isDaily ? 'primary' : ''}
          label={isDaily ? common().close : common().quit}
          onClick={() => play.quit()}
        />
        {!isDaily && <Button look="primary" label={t().playAgain} onClick={() => play.playAgain()} />}
      </div>
    </section>
  );
}

/** The same for a game from the history. */
export function PastCard(props: { title: string; onClose(): void; children: ComponentChildren }): VNode {
  return (
    <Page title={props.title} class="narrow recall-accent">
      <div class="card stack game-over">
        {props.children}
        <Button label={common().close} onClick={props.onClose} />
      </div>
    </Page>
  );
}
