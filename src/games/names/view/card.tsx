import { Check, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import { t as sets } from '../../../people/messages/index.ts';
import type { Pictures } from '../../../people/view/face-image.tsx';
import { moveFocus, useGameKeys } from '../../../ui/keyboard.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { openHelp } from '../../../ui/widgets/help.tsx';
import { t } from '../messages/index.ts';
import type { Card, Shown } from '../play/cards.ts';
import type { Feedback } from '../play/feedback.ts';
import type { NamesPlay } from '../play/play.ts';
import './sitting.css';

type Props = { play: NamesPlay; card: Card; pictures: Pictures };

/** What a card is doing now. Only in `typing` and `choosing` is anything being asked. */
type Moment = 'meeting' | 'choosing' | 'typing' | 'marking' | 'told';

export function CardView({ play, card, pictures }: Props): VNode {
  const feedback = play.feedback.value;
  const moment: Moment = feedback
    ? 'told'
    : ({ meet: 'meeting', choose: 'choosing', recall: play.isRevealed ? 'marking' : 'typing' } as const)[
        card.stage
      ];
  const [typed, setTyped] = useState({ turn: card.turn, text: '' });
  const text = typed.turn === card.turn ? typed.text : '';
  /** A phone's keyboard comes up only for somebody who typed the last name. */
  const types = useRef(matchMedia('(pointer: fine)').matches);
  const frame = useRef<HTMLDivElement>(null);
  const submit = (): void => {
    types.current = text !== '' || matchMedia('(pointer: fine)').matches;
    play.submit(text);
  };
  useLayoutEffect(() => {
    const field = types.current ? frame.current?.querySelector('input') : undefined;
    (field ?? frame.current)?.focus({ preventScroll: true });
  }, [card.turn, moment]);

  // The next card's pictures are read while an answer is being looked at.
  const coming = feedback && play.card.value;
  const readAhead = useRef<HTMLImageElement[]>([]);
  useEffect(() => {
    if (!coming) return;
    const shown = coming.amongPictures ? coming.options : [coming];
    readAhead.current = shown.map(({ person, picture }) =>
      Object.assign(new Image(), { src: pictures.source(person.id, picture) }),
    );
  }, [coming]);

  useGameKeys(({ key, control, inField, repeat }) => {
    const activates = key === 'Enter' || (key === ' ' && !inField);
    if (activates && repeat) return true;
    if (key === 'Escape') play.finish();
    else if (activates && (inField || !control)) moment === 'typing' ? submit() : play.next();
    else if (inField) return false;
    else if (key === '?') openHelp();
    else if (moment === 'choosing' && /^[1-4]$/.test(key)) play.choose(Number(key) - 1);
    else if (moment === 'marking' && /^[12]$/.test(key)) play.mark(key === '2');
    else return moveFocus(frame.current, key);
    return true;
  });

  const picture = ({ person: { id }, picture: nth }: Shown, alt: string): VNode => (
    <img key={`${id} ${nth}`} src={pictures.source(id, nth)} alt={alt} draggable={false} />
  );
  const amongPictures = moment === 'choosing' && card.amongPictures;
  const choices = (
    <fieldset
      key={card.turn}
      class={`button-grid choices ${amongPictures ? 'of-pictures' : ''}`}
      aria-label={t().choices}
    >
      {card.options.map((option, index) => (
        <button
          key={index}
          type="button"
          class="button"
          data-key={index + 1}
          onClick={() => play.choose(index)}
        >
          {amongPictures ? picture(option, sets().picture(index + 1)) : <bdi>{option.person.name}</bdi>}
        </button>
      ))}
    </fieldset>
  );
  const isAsking = moment === 'typing' || moment === 'choosing';
  return (
    <div class={`name-card ${moment} ${amongPictures ? 'among-pictures' : ''}`} tabIndex={-1} ref={frame}>
      {!amongPictures && (
        <div class="faces">
          {picture(card, isAsking ? sets().whoIsThis : card.person.name)}
          {feedback?.takenFor && picture(feedback.takenFor, feedback.takenFor.person.name)}
        </div>
      )}
      <div class="words" aria-live="polite">
        <Words {...{ card, moment, feedback }} needsMore={play.needsMore.value} />
      </div>
      {moment === 'choosing' && choices}
      {/* Each card has controls of its own, so that a double tap cannot pass one by. */}
      {moment !== 'choosing' && (
        <div class="answer-row" key={`${card.turn} ${moment}`}>
          {moment === 'typing' && (
            <>
              <input
                type="text"
                aria-label={common().name}
                placeholder={t().typeOrSay}
                autoComplete="off"
                autoCorrect="off"
                spellcheck={false}
                enterKeyHint="done"
                value={text}
                onInput={({ currentTarget }) => setTyped({ turn: card.turn, text: currentTarget.value })}
              />
              <Button label={text.trim() ? t().check : t().showName} look="primary" onClick={submit} />
            </>
          )}
          {moment === 'marking' && (
            <div class="button-grid">
              <Button label={t().missedIt} look="danger" onClick={() => play.mark(false)} />
              <Button label={t().knewIt} look="good" onClick={() => play.mark(true)} />
            </div>
          )}
          {(moment === 'meeting' || moment === 'told') && (
            <Button label={common().next} look="primary" onClick={() => play.next()} />
          )}
        </div>
      )}
    </div>
  );
}

type WordsProps = { card: Card; moment: Moment; feedback: Feedback | undefined; needsMore: boolean };

function Words({ card, moment, feedback, needsMore }: WordsProps): VNode {
  if (moment === 'typing' || (moment === 'choosing' && !card.amongPictures)) {
    return (
      <div>
        <p class="lead dim">{needsMore ? t().needsMore : sets().whoIsThis}</p>
      </div>
    );
  }
  const isWrong = feedback?.verdict === 'wrong';
  const lead = feedback
    ? t().verdicts[feedback.verdict]
    : { meeting: t().meet, choosing: t().whichIs, marking: t().didYouKnow, told: '' }[moment];
  return (
    <>
      <div>
        <p class={`lead ${feedback ? (isWrong ? 'bad' : 'good') : 'dim'}`}>
          {feedback && (isWrong ? <X size={18} /> : <Check size={18} />)} {lead}
        </p>
        <Introduction {...card} withNote={moment !== 'choosing'} />
      </div>
      {feedback?.takenFor && (
        <div>
          <p class="lead dim">{t().takenFor}</p>
          <Introduction {...feedback.takenFor} withNote />
        </div>
      )}
    </>
  );
}

function Introduction({ person: { name, note }, withNote }: Shown & { withNote: boolean }): VNode {
  return (
    <>
      <h2 class={name.length > 24 ? 'long' : ''}>
        <bdi>{name}</bdi>
      </h2>
      {withNote && note && <p class="note">{note}</p>}
    </>
  );
}
