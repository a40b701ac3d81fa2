import type { ComponentChildren, VNode } from 'preact';
import { formatPercent } from '../../../../i18n/format.ts';
import { t as coach } from '../../play/coach/messages/index.ts';
import '../progress.css';

/** The children are the links that lead to more of it. */
type Props = { name: string; tag?: string; solved: number; tried: number; children: ComponentChildren };

/** How the player does with one kind of puzzle. */
export function SuccessRow({ name, tag, solved, tried, children }: Props): VNode {
  return (
    <li class="spread round-row">
      <span>
        {name} {tag && <b class="success-tag warm">{tag}</b>}{' '}
        <span class="note">
          {formatPercent(solved / tried)} · {coach().solvedOf(solved, tried)}
        </span>
      </span>
      <span class="ways-in">{children}</span>
    </li>
  );
}
