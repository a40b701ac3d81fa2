import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { ok } from '../../../core/result.ts';
import { formatList } from '../../../i18n/format.ts';
import { EMPTY_ENTRY, textOf, withText } from '../../../people/lists/entry.ts';
import { ListField, useListForm } from '../../../people/lists/list-field.tsx';
import { readWhole } from '../../../solver/dealing/read-deal.ts';
import { setting } from '../../../storage/settings.ts';
import { Page } from '../../../ui/page.tsx';
import { Button } from '../../../ui/widgets/button.tsx';
import { Problem } from '../../../ui/widgets/problem.tsx';
import { Switch } from '../../../ui/widgets/switch.tsx';
import { TextField } from '../../../ui/widgets/text-field.tsx';
import type { Shell } from '../../game.ts';
import { t as numbers } from '../../numbers/messages/index.ts';
import { MODES } from '../../numbers/rules/modes.ts';
import { ClockChoice, RecipeFields, useRecipeForm } from '../../numbers/view/setup/recipe-fields.tsx';
import { t } from '../messages/index.ts';
import type { MatchPlay } from '../play/play.ts';
import { playersOf } from '../play/players.ts';
import { MOST_ROUNDS, termsSchema } from '../rules/record.ts';
import { FromSet } from './from-set.tsx';

const { recipe, seconds } = MODES.countdown;
const termsSetting = setting('match.terms', termsSchema, {
  rounds: 5,
  custom: { recipe, seconds },
  everyoneScores: false,
});
const listSetting = setting('match.players', v.string(), '');
/** Far more than 40 names, and little enough to keep among the settings. */
const LONGEST_LIST = 20_000;

/** Remembers the last choices, so that the next match is one tap. */
export function MatchSetup({ shell, play }: { shell: Shell; play: MatchPlay }): VNode {
  const { settings } = shell;
  const last = settings.get(termsSetting);
  const listForm = useListForm(() => withText(EMPTY_ENTRY, settings.get(listSetting)));
  const { entry, pupils, change, problem, setProblem } = listForm;
  const [roundsText, setRoundsText] = useState(String(last.rounds));
  const [seconds, setSeconds] = useState(last.custom.seconds);
  const [everyoneScores, setEveryoneScores] = useState(last.everyoneScores);
  const form = useRecipeForm(last.custom.recipe);
  const names = useMemo(() => playersOf(pupils, entry.text), [entry]);
  const rounds = readWhole(roundsText, MOST_ROUNDS);

  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!names.ok) return setProblem(names.reason);
    if (!rounds) return setProblem(t().badRounds(MOST_ROUNDS));
    const recipe = await form.check(rounds);
    if (!recipe.ok) return setProblem(recipe.reason);
    const terms = { rounds, custom: { recipe: recipe.value, seconds }, everyoneScores };
    settings.set(termsSetting, terms);
    if (!play.state)
      play.begin({ ...terms, players: names.value.length > 0 ? names.value : [shell.name() ?? t().you] });
  };
  // Only names are kept, whatever else was typed or an earlier release had kept.
  useLayoutEffect(() => {
    const list = pupils.ok ? textOf(pupils.value) : (entry.question?.kept ?? '');
    if (list.length <= LONGEST_LIST && list !== settings.get(listSetting)) settings.set(listSetting, list);
  }, [entry]);
  const verdict = names.ok
    ? ok(names.value.length > 0 ? t().playerCount(names.value.length, formatList(names.value)) : '')
    : names;
  return (
    <Page title={numbers().match} class="narrow">
      <form class="stack" onSubmit={start} onInput={() => setProblem(undefined)}>
        <p>{t().intro}</p>
        <ListField label={t().players} hint={t().playersHint} form={listForm} verdict={verdict} />
        <FromSet sets={shell.pictureSets} list={entry.text} onList={(text) => change({ text, known: [] })} />
        <RecipeFields form={form} />
        <ClockChoice seconds={seconds} onChange={setSeconds} />
        <TextField
          label={t().rounds}
          value={roundsText}
          inputMode="numeric"
          aria-invalid={!rounds}
          onText={setRoundsText}
        />
        <div>
          <Switch label={t().everyoneScores} on={everyoneScores} onChange={setEveryoneScores} />
          <p class="note">{t().scoringNotes[everyoneScores ? 'everyone' : 'closest']}</p>
        </div>
        <div class="action-bar">
          <Problem text={problem} />
          <Button look="primary" label={t().start} type="submit" />
        </div>
      </form>
    </Page>
  );
}
