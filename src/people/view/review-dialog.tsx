import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatList } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import type { Review } from '../import/importer.ts';
import { t } from '../messages/index.ts';
import type { Answer, Arrival } from '../sets/match.ts';
import { type Person, titleOf } from '../sets/picture-set.ts';
import { type Answers, effectsOf, unaccountedFor } from '../sets/update.ts';
import { Portrait } from './portrait.tsx';

/** With fewer open questions of one kind, each is as quickly answered by itself. */
const MANY_QUESTIONS = 3;
const FILES_SHOWN = 4;

/** Asks who new files are wherever they may be somebody else too, and says what will then change. */
export function ReviewDialog({ match, offersBoth, answer: finish }: Review): VNode {
  const { set, arrivals, isWhole } = match;
  const [answers, setAnswers] = useState<Answers>(arrivals.map(({ answer }) => answer));
  const effects = useMemo(() => effectsOf(match, answers), [answers]);
  const unaccounted = useMemo(() => unaccountedFor(match), []);
  const open = answers.filter((answer) => answer === undefined).length;
  const asFilesSay = answers.map((answer, index) => answer ?? answerOfFiles(arrivals[index]));
  const settled = open - asFilesSay.filter((answer) => answer === undefined).length;
  const kind = set.pictures.length === 0 ? 'create' : isWhole ? 'update' : 'add';

  // Those that must be answered come first.
  const questions = arrivals
    .map((arrival, index) => ({ arrival, index }))
    .filter(({ arrival }) => arrival.answer !== 'new' || unaccounted.length > 0)
    .sort((a, b) => Number(!!a.arrival.answer) - Number(!!b.arrival.answer));
  return (
    <Dialog title={t().reviews[kind](titleOf(set))} onClose={() => finish()}>
      {kind === 'update' && <p>{t().updateNote}</p>}
      {questions.length > 0 && (
        <ul class="plain-list stack questions">
          {questions.map(({ arrival, index }) => (
            <Question
              key={index}
              place={index}
              arrival={arrival}
              others={unaccounted}
              answer={answers[index]}
              onAnswer={(answer) => setAnswers(answers.map((each, at) => (at === index ? answer : each)))}
            />
          ))}
        </ul>
      )}
      {settled >= MANY_QUESTIONS && (
        <Button label={t().asFilesSay(settled)} onClick={() => setAnswers(asFilesSay)} />
      )}
      <div class="stack" aria-live="polite">
        {open > 0 && <p class="note">{t().openQuestions(open)}</p>}
        {(['joined', 'left', 'changed'] as const).map(
          (effect) =>
            open === 0 &&
            effects[effect].length > 0 && (
              <div key={effect}>
                <h3>
                  {t().changes[effect]} · {effects[effect].length}
                </h3>
                <p>{formatList(effects[effect].map(labelOf))}</p>
              </div>
            ),
        )}
      </div>
      <div class="button-grid">
        <Button
          label={offersBoth ? (isWhole ? t().keepBoth : t().newSet) : common().cancel}
          onClick={() => finish(offersBoth ? 'keepBoth' : undefined)}
        />
        <Button
          look="primary"
          label={{ create: common().save, update: common().update, add: common().add }[kind]}
          disabled={open > 0}
          onClick={() => finish(answers)}
        />
      </div>
    </Dialog>
  );
}

type QuestionProps = {
  place: number;
  arrival: Arrival;
  /** Those whose files have gone, whom any new file may be. */
  others: Person[];
  answer: Answer | undefined;
  onAnswer(answer: Answer | undefined): void;
};

function Question({ place, arrival, others, answer, onAnswer }: QuestionProps): VNode {
  const { name, files, likely, departed } = arrival;
  const isSeveral = files.length > 1;
  const same = (person: Person): [Answer, string] => [person, t().sameAs(labelOf(person))];
  const options: [Answer, string][] = [
    ...likely.map(same),
    ...(departed ? [['returned', t().returned] satisfies [Answer, string]] : []),
    ['new', isSeveral ? t().oneNewPerson : t().newPerson],
    ...(isSeveral ? [['apart', t().newPeople(files.length)] satisfies [Answer, string]] : []),
    ...others.filter((person) => !likely.includes(person)).map(same),
  ];
  const compared = typeof answer === 'object' ? answer : likely[0];
  const label = isSeveral ? t().whoAre(files.length, name) : t().whoIs(files[0].source);
  return (
    <li class="stack">
      <div class="compared">
        {files.slice(0, compared ? FILES_SHOWN - 1 : FILES_SHOWN).map(({ digest, data }) => (
          <figure key={digest}>
            <Portrait source={data} place={place} />
            <figcaption class="note">{t().newPicture}</figcaption>
          </figure>
        ))}
        {compared && (
          <figure>
            <Portrait source={compared.pictures[0]?.data} place={place} />
            <figcaption class="note">
              <bdi>{labelOf(compared)}</bdi>
            </figcaption>
          </figure>
        )}
      </div>
      <label class="field">
        <span class="label">{label}</span>
        <select
          value={String(options.findIndex(([option]) => option === answer))}
          onChange={({ currentTarget }) => onAnswer(options[Number(currentTarget.value)]?.[0])}
        >
          <option value="-1" disabled>
            {t().choose}
          </option>
          {options.map(([, text], index) => (
            <option key={index} value={String(index)}>
              {text}
            </option>
          ))}
        </select>
      </label>
    </li>
  );
}

/** That a file is whom it was, and that files numbered under one name are one person. Namesakes stay open. */
function answerOfFiles(arrival: Arrival | undefined): Answer | undefined {
  if (arrival?.replaces) return arrival.likely[0];
  return arrival?.likely.length === 0 && !arrival.departed ? 'new' : undefined;
}

function labelOf({ name, pictures }: Person): string {
  return name || pictures[0]?.source || t().nameless;
}
