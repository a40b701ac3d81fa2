import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { common } from '../../../../i18n/messages/index.ts';
import { type Look, plainLook } from '../../../../people/drawn/look.ts';
import { drawPortrait } from '../../../../people/drawn/portrait.ts';
import { differences, type Measure, type Who } from '../../../../people/drawn/who.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import { describeDifference } from '../../play/describe-likeness.ts';
import type { LikenessPlay } from '../../play/likeness.ts';
import { type Lineup, TRIALS } from '../../rules/likeness/record.ts';
import type { State, Trial } from '../../rules/likeness/rules.ts';
import '../board/stage.css';

const DIFFERENCES_NAMED = 2;

export function TrialView({ play, state: { trials, phase } }: { play: LikenessPlay; state: State }): VNode {
  const isJudged = phase.name === 'missed' || (phase.name === 'waiting' && trials.length > 0);
  const verdict = phase.name === 'missed' ? t().wrong : t().right;
  const request = phase.name === 'choosing' ? t().likeness.which : t().watch;
  return (
    <>
      <div class="likeness-prompt" role="status">
        <h2>{t().trial(trials.length + Number(!isJudged), TRIALS)}</h2>{' '}
        <p class={phase.name === 'missed' ? 'bad' : ''}>{isJudged ? verdict : request}</p>
      </div>
      {phase.name === 'choosing' && (
        <Choices choices={phase.lineup.choices} pick={(place) => play.pick(place)} />
      )}
      {phase.name === 'missed' && <Miss trial={phase.trial} next={() => play.next()} />}
      {(phase.name === 'showing' || phase.name === 'waiting') && (
        // biome-ignore lint/a11y: the right arrow does the same, and a button would hide the image's name.
        <fieldset class="likeness-stage" aria-label={t().sequence} onClick={() => play.skip()}>
          {phase.name === 'showing' && play.isShowing.value && <Shown lineup={phase.lineup} />}
          {isJudged && (
            <div class="beat good" aria-hidden="true">
              <Check />
            </div>
          )}
        </fieldset>
      )}
    </>
  );
}

function Shown({ lineup: { choices, answer, shownIn } }: { lineup: Lineup }): VNode | null {
  const who = choices[answer]?.who;
  return who ? <Drawn who={who} look={shownIn} alt={t().somebody} /> : null;
}

/** It is not told the answer, so its markup cannot give it away. */
function Choices({ choices, pick }: { choices: Lineup['choices']; pick(place: number): void }): VNode {
  return (
    <fieldset class="likeness-choices" aria-label={t().likeness.choices}>
      {choices.map((choice, place) => (
        <button key={place} type="button" data-key={place + 1} onClick={() => pick(place)}>
          <Drawn {...choice} alt={t().person(place + 1)} />
        </button>
      ))}
    </fieldset>
  );
}

function Miss({ trial: { lineup, picked }, next }: { trial: Trial; next(): void }): VNode | null {
  const [right, wrong] = [lineup.choices[lineup.answer]?.who, lineup.choices[picked]?.who];
  if (!right || !wrong) return null;
  const side = (who: Who, other: Who, title: string, tone: string): VNode => {
    const biggest = differences(other, who).slice(0, DIFFERENCES_NAMED);
    return (
      <figure>
        <Drawn who={who} look={plainLook(lineup.shownIn)} marked={biggest.map(({ measure }) => measure)} />
        <figcaption>
          <b class={tone}>{title}</b>{' '}
          {biggest.map((difference) => (
            <span key={difference.measure}>{describeDifference(difference)} </span>
          ))}
        </figcaption>
      </figure>
    );
  };
  return (
    <div class="likeness-miss">
      {side(right, wrong, t().likeness.shown, 'good')}
      {side(wrong, right, t().likeness.picked, 'bad')}
      <Button look="primary" label={common().next} onClick={next} />
    </div>
  );
}

type DrawnProps = { who: Who; look: Look; marked?: Measure[]; alt?: string };

/** Drawn into the page, since a browser takes twice as long over an SVG image. It holds nothing but our own numbers. */
function Drawn({ who, look, marked, alt }: DrawnProps): VNode {
  const html = { __html: drawPortrait(who, look, marked).replace('<svg', '<svg aria-hidden="true"') };
  const spoken = alt ? ({ role: 'img', 'aria-label': alt } as const) : {};
  return <div class="drawn-person" {...spoken} dangerouslySetInnerHTML={html} />;
}
