import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { freshSeed } from '../../../../core/random.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import { readRecipe } from '../../../../solver/dealing/read-recipe.ts';
import { describeShortfall } from '../../../../solver/dealing/shortfall.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { BadLink, Page, replaceAddress } from '../../../../ui/page.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { ShareButton } from '../../../../ui/widgets/share-button.tsx';
import { Switch } from '../../../../ui/widgets/switch.tsx';
import { TextField } from '../../../../ui/widgets/text-field.tsx';
import type { Shell } from '../../../game.ts';
import type { PageProps } from '../../../web-game.ts';
import { t as numbers } from '../../messages/index.ts';
import { RecipeFields, useRecipeForm } from '../setup/recipe-fields.tsx';
import { longSearch } from '../worker/search.ts';
import { t } from './messages/index.ts';
import { Paper } from './paper.tsx';
import { readCount, readSheetLink, type Sheet, type SheetRequest, sheetLink, TITLE_LENGTH } from './sheet.ts';
import './worksheet.css';

type Puzzles = Pick<Sheet, 'recipe' | 'deals'>;

export function WorksheetPage({ shell, params }: PageProps): VNode {
  const request = readSheetLink(params);
  if (request.ok) return <Worksheet shell={shell} first={request.value} />;
  return <BadLink text={request.reason} href="#/worksheet" action={numbers().worksheets} />;
}

/** The sheet follows the form as it is changed. While the form is wrong, the last sheet stays. */
function Worksheet({ shell, first }: { shell: Shell; first: SheetRequest }): VNode {
  const form = useRecipeForm(first.recipe);
  const [countText, setCountText] = useState(String(first.count));
  const [title, setTitle] = useState(first.title);
  const [withKey, setWithKey] = useState(first.withKey);
  const [seed, setSeed] = useState(freshSeed);
  const [puzzles, setPuzzles] = useState<Puzzles>();
  const inputs = [form.text, countText, seed];
  const [firstInputs] = useState(inputs);

  const dealt = useLoaded(async (): Promise<Result<Puzzles, string>> => {
    if (first.deals && inputs.every((input, index) => input === firstInputs[index]))
      return ok({ ...first, deals: first.deals });
    const [recipe, count] = [readRecipe(form.text), readCount(countText)];
    if (!recipe.ok) return refuse(recipe.reason.message);
    if (!count.ok) return count;
    longSearch.cancel();
    const deals = await longSearch.run('dealSheet', recipe.value, count.value, seed);
    if (!deals.ok) return refuse(describeShortfall(deals.reason, solverWords()));
    return ok({ recipe: recipe.value, deals: deals.value });
  }, inputs);
  useLayoutEffect(() => void (dealt?.ok && setPuzzles(dealt.value)), [dealt]);

  const sheet = puzzles && { recipe: puzzles.recipe, deals: puzzles.deals, title: title.trim(), withKey };
  const link = sheet && sheetLink(sheet);
  useLayoutEffect(() => void (link && replaceAddress(link)), [link]);

  return (
    <Page title={numbers().worksheets} class="worksheet">
      <div class="stack worksheet-layout">
        <div class="stack worksheet-form">
          <RecipeFields form={form} />
          <div class="button-grid">
            <TextField
              label={t().count}
              value={countText}
              inputMode="numeric"
              aria-invalid={!readCount(countText).ok}
              onText={setCountText}
            />
            <TextField
              label={t().title}
              value={title}
              placeholder={t().usualTitle}
              maxLength={TITLE_LENGTH}
              onText={setTitle}
            />
          </div>
          <Switch label={t().withKey} on={withKey} onChange={setWithKey} />
          <p role="alert" class={dealt?.ok === false ? 'bad problem' : 'for-readers'}>
            {dealt?.ok === false && dealt.reason}
          </p>
          <div class="button-grid">
            <Button label={t().deal} onClick={() => setSeed(freshSeed())} />
            <Button look="primary" label={t().print} disabled={!sheet} onClick={() => print()}>
              <Printer size={18} />
            </Button>
          </div>
          {link && <ShareButton class="quiet link" label={t().shareLink} hash={link} />}
        </div>
        {sheet && <Paper player={shell} sheet={sheet} />}
      </div>
    </Page>
  );
}
