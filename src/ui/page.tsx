import { ChevronLeft, CircleHelp } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Help } from '../i18n/help.ts';
import { common } from '../i18n/messages/index.ts';
import { entry } from './entry.ts';
import { NoticeArea } from './notices.tsx';
import { HelpDialog, openHelp } from './widgets/help.tsx';
import { IconButton } from './widgets/icon-button.tsx';
import { SoundButton } from './widgets/sound-button.tsx';

type Props = {
  title: string;
  class?: string;
  /** Where its way back leads, if not home. */
  back?: string;
  /** Takes the place of going there. */
  onBack?(): void;
  /** Sits at the end of the title bar. */
  tools?: ComponentChildren;
  hasSound?: boolean;
  help?: Help;
  /** A board has no room to give, so it lays its own `NoticeArea` over a part with no controls. */
  isBoard?: boolean;
  children: ComponentChildren;
};

export function Page({
  title,
  class: className = '',
  back = '#/',
  onBack,
  tools,
  hasSound,
  help,
  isBoard,
  children,
}: Props): VNode {
  useTitle(`${title} · Zihin`);
  const goBack = (event: Event): void => {
    if (!onBack && !entry().isAside) return;
    event.preventDefault();
    if (onBack) onBack();
    else history.back();
  };
  return (
    <div class={`page ${className}`}>
      <div class="page-bar">
        <a class="button quiet back" href={back} aria-label={common().back} onClick={goBack}>
          <ChevronLeft />
        </a>
        <h1>{title}</h1>
        {tools}
        {hasSound && <SoundButton />}
        {help && <IconButton label={common().help} Icon={CircleHelp} onClick={openHelp} />}
      </div>
      {!isBoard && <NoticeArea />}
      {children}
      {help && <HelpDialog {...help} />}
    </div>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** Says what will appear here, or what went wrong, and offers the way on. */
export function Empty({ text, href, action }: { text: string; href: string; action: string }): VNode {
  return (
    <div class="card stack empty">
      <p>{text}</p>
      <a class="button primary" href={href}>
        {action}
      </a>
    </div>
  );
}

export function BadLink(props: Parameters<typeof Empty>[0]): VNode {
  return (
    <Page title={common().badLink} class="narrow">
      <div role="alert">
        <Empty {...props} />
      </div>
    </Page>
  );
}

const ADDRESS_RETRY_MS = 1000;
let addressRetry: ReturnType<typeof setTimeout> | undefined;

/** Changes the address without leaving the screen, so that a reload comes back to what is on it. */
export function replaceAddress(hash: string): void {
  const pageOf = (address: string): string => address.replace(/\?.*|[#/]/g, '');
  clearTimeout(addressRetry);
  try {
    // The player may have just followed a link, which the app hears of only a moment later.
    if (pageOf(hash) === pageOf(location.hash)) history.replaceState(history.state, '', hash);
  } catch {
    // Safari refuses for a while after 100 changes in quick succession.
    addressRetry = setTimeout(() => replaceAddress(hash), ADDRESS_RETRY_MS);
  }
}
