import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { common } from '../../../../i18n/messages/index.ts';
import { isTelevision } from '../../../../solver/dealing/recipe.ts';
import { formatExpression } from '../../../../solver/expression/format.ts';
import type { Solution } from '../../../../solver/types.ts';
import type { Player } from '../../../../storage/player.ts';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { t as numbers } from '../../messages/index.ts';
import { describeAim } from '../../play/describe.ts';
import { noteAnswerShown } from '../../play/met.ts';
import { search } from '../worker/search.ts';
import { t } from './messages/index.ts';
import type { Sheet } from './sheet.ts';

/** The sheet as it is printed. */
export function Paper({
  player,
  sheet: { recipe, deals, title, withKey },
}: {
  player: Player;
  sheet: Sheet;
}): VNode {
  const key = useLoaded(
    async () => ({ deals, answers: await search.run('answerKey', deals, recipe) }),
    [deals],
  );
  useEffect(() => {
    if (!withKey || !key) return;
    noteAnswerShown(
      player,
      ...key.deals.map((deal, index) => ({ ...deal, ways: [key.answers[index] ?? []].flat() })),
    );
  }, [key, withKey]);
  const heading = title || t().usualTitle;
  const mostTiles = Math.max(...deals.map(({ tiles }) => tiles.length));
  return (
    <div class="stack paper" style={{ '--steps': mostTiles - 1 }}>
      <section>
        <h2>{heading}</h2>
        <p class="blanks">
          <span>{common().name}</span> <span>{common().date}</span>
        </p>
        <p class="aim">
          {describeAim(recipe)} {isTelevision(recipe) && !recipe.level && t().nearestNote}
        </p>
        <ol
          class={`plain-list puzzles ${mostTiles > 4 ? 'roomy' : ''}`}
          aria-label={t().puzzles}
          translate={false}
        >
          {deals.map(({ tiles, target }, index) => (
            <li key={index}>
              <p>
                {tiles.map((tile, slot) => [<span key={slot}>{tile}</span>, ' '])}
                <b>→ {target}</b>
              </p>
            </li>
          ))}
        </ol>
      </section>
      {withKey && key?.deals === deals && (
        <section class="answer-key">
          <h2>
            {heading} · {t().answers}
          </h2>
          <ol class="plain-list answers" aria-label={t().answers}>
            {key.answers.map((answer, index) => (
              <li key={index}>{describeAnswer(answer, deals[index]?.target ?? 0)}</li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}

function describeAnswer(answer: Solution | undefined, target: number): string {
  if (!answer) return numbers().cannotUseAll;
  const equation = `${formatExpression(answer)} = ${answer.value}`;
  return answer.distance > 0 ? `${equation} ${t().nearest(target)}` : equation;
}
