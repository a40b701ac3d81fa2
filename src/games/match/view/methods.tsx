import type { VNode } from 'preact';
import { formatExpression } from '../../../solver/expression/format.ts';
import { t as coach } from '../../numbers/play/coach/messages/index.ts';
import { describeIdea } from '../../numbers/play/coach/words.ts';
import type { Method } from '../../numbers/search/methods.ts';
import { Sums } from '../../numbers/view/sums.tsx';
import { t } from '../messages/index.ts';

export function Methods({ methods }: { methods: readonly Method[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <div class="card scrolls best-answer" tabIndex={0}>
      <p class="label">
        {methods[0]?.way.distance ? coach().nearest : methods.length > 1 ? t().methods : t().bestAnswer}
      </p>
      <ol class="plain-list" aria-label={t().methods}>
        {methods.map(({ way, idea }, index) => (
          <li key={index}>
            <p class="formula">{`${formatExpression(way)} =\u00a0${way.value}`}</p>
            {idea && (
              <p>
                <Sums text={describeIdea(idea)} />
              </p>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
