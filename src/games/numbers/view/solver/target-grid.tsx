import type { VNode } from 'preact';
import { LEVELS, levelOf } from '../../../../solver/dealing/levels.ts';
import { moveFocus } from '../../../../ui/keyboard.ts';
import { t } from '../../messages/index.ts';
import { MAP_RANGE, type TargetMap } from '../../play/look-up.ts';
import './levels.css';

const TARGETS = Array.from(
  { length: MAP_RANGE.max - MAP_RANGE.min + 1 },
  (_, index) => MAP_RANGE.min + index,
);

type Props = { map: TargetMap; current: number | undefined; onChoose(target: number): void };

/** Every target, coloured by its level; the bar under each says the same by its length. */
export function TargetGrid({ map: { reachable, difficulties }, current, onChoose }: Props): VNode {
  const tabStop = current !== undefined && TARGETS.includes(current) ? current : MAP_RANGE.min;
  const kinds = [...(difficulties ? LEVELS : (['reachable'] as const)), 'unreachable'] as const;
  const name = (kind: (typeof kinds)[number]): string =>
    kind === 'reachable' || kind === 'unreachable' ? t().solver[kind] : t().levels[kind];
  return (
    <section class="stack">
      <h2>{t().solver.map}</h2>
      <p class="note">{t().solver.reachableCount(reachable.size, TARGETS.length)}</p>
      <div class="row legend">
        {kinds.map((kind) => (
          <span key={kind} class={`cell ${kind}`}>
            {name(kind)}
          </span>
        ))}
      </div>
      <fieldset
        class="target-grid"
        aria-label={t().solver.map}
        onKeyDown={(event) => moveFocus(event.currentTarget, event.key) && event.preventDefault()}
      >
        {TARGETS.map((target, index) => {
          const difficulty = difficulties?.[index];
          const rated = difficulty === undefined ? 'reachable' : levelOf(difficulty);
          const kind = reachable.has(target) ? rated : 'unreachable';
          return (
            <button
              key={target}
              type="button"
              class={`cell ${kind}`}
              aria-label={`${target}, ${name(kind)}`}
              aria-current={target === current}
              tabIndex={target === tabStop ? 0 : -1}
              onClick={() => onChoose(target)}
            >
              {target}
            </button>
          );
        })}
      </fieldset>
    </section>
  );
}
