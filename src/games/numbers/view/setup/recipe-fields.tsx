import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Result, refuse } from '../../../../core/result.ts';
import { formatSigns, OPERATORS, SIGNS } from '../../../../solver/arithmetic.ts';
import { LEVELS } from '../../../../solver/dealing/levels.ts';
import { type RecipeText, readRecipe, writeRecipe } from '../../../../solver/dealing/read-recipe.ts';
import {
  type FullRecipe,
  MAX_LARGE,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  TILE_COUNT,
} from '../../../../solver/dealing/recipe.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { Choice, Choices } from '../../../../ui/widgets/choice.tsx';
import { Switch } from '../../../../ui/widgets/switch.tsx';
import { TextField } from '../../../../ui/widgets/text-field.tsx';
import { t } from '../../messages/index.ts';
import { CLOCK_SECONDS } from '../../rules/modes.ts';
import { checkRecipe } from '../worker/check-recipe.ts';

type RecipeForm = {
  text: RecipeText;
  setText(text: RecipeText): void;
  /** The recipe if it has so many deals, or what is wrong with it. What was typed stays as it is. */
  check(count: number): Promise<Result<FullRecipe, string>>;
};

export function useRecipeForm(first: FullRecipe): RecipeForm {
  const [text, setText] = useState(() => writeRecipe(first));
  const check = async (count: number): Promise<Result<FullRecipe, string>> => {
    const recipe = readRecipe(text);
    return recipe.ok ? checkRecipe(recipe.value, count) : refuse(recipe.reason.message);
  };
  return { text, setText, check };
}

/** Presets first, with the details folded away. */
export function RecipeFields({ form }: { form: RecipeForm }): VNode {
  const { text, setText } = form;
  const recipe = readRecipe(text);
  return (
    <>
      <Choice
        label={solverWords().recipeFields.preset}
        options={PRESET_NAMES}
        value={presetOf(text)}
        name={(option) => t().modes[option]}
        note={recipe.ok ? describeRecipe(recipe.value) : '…'}
        onChange={(option) => setText({ ...writeRecipe(PRESETS[option]), level: text.level })}
      />
      <details>
        <summary>{t().details}</summary>
        <RecipeDetails form={form} />
      </details>
    </>
  );
}

function presetOf(text: RecipeText): PresetName {
  return PRESET_NAMES.find((name) => name === text.preset) ?? 'classic';
}

export function RecipeDetails({ form: { text, setText } }: { form: RecipeForm }): VNode {
  const labels = solverWords().recipeFields;
  const recipe = readRecipe(text);
  const badField = recipe.ok ? undefined : recipe.reason.field;
  const counts = (max: number): string[] => Array.from({ length: max + 1 }, (_, count) => String(count));
  const larges = counts(Math.min(MAX_LARGE, Number(text.size)));
  const rangeField = (field: 'small' | 'targets'): VNode => (
    <TextField
      label={labels[field]}
      value={text[field] ?? ''}
      aria-invalid={badField === field}
      onText={(typed) => setText({ ...text, [field]: typed })}
    />
  );
  return (
    <div class="stack">
      <Choice
        label={labels.level}
        options={[undefined, ...LEVELS]}
        value={LEVELS.find((level) => level === text.level)}
        name={(level) => t().levels[level ?? 'any']}
        onChange={(level) => setText({ ...text, level })}
      />
      <Choice
        label={labels.size}
        options={counts(TILE_COUNT.max).slice(TILE_COUNT.min)}
        value={text.size}
        name={String}
        onChange={(size) =>
          setText({ ...text, size, large: text.large && text.large > size ? size : text.large })
        }
      />
      <Choice
        label={labels.large}
        options={PRESETS[presetOf(text)].large === undefined ? [undefined, ...larges] : larges}
        value={text.large}
        name={(large) => large ?? t().levels.any}
        onChange={(large) => setText({ ...text, large })}
      />
      <div class="button-grid">
        {rangeField('small')}
        {rangeField('targets')}
      </div>
      <Choices
        label={labels.ops}
        options={OPERATORS}
        values={OPERATORS.filter((op) => text.ops?.includes(op))}
        name={(op) => SIGNS[op]}
        spoken={(op) => t().operators[op]}
        onChange={(ops) => setText({ ...text, ops: ops.join('') })}
      />
      <Switch
        label={labels.all}
        on={text.all === '1'}
        onChange={(on) => setText({ ...text, all: on ? '1' : '0' })}
      />
    </div>
  );
}

function describeRecipe(recipe: FullRecipe): string {
  const { tiles, ops, useAll, level } = recipe;
  const targets = writeRecipe(recipe).targets?.replace('-', '–') ?? '';
  const note = t().recipeNote(tiles, formatSigns(ops), targets, useAll);
  return level ? `${note} · ${t().levels[level]}` : note;
}

type ClockProps = { seconds: number | undefined; onChange(seconds: number | undefined): void };

export function ClockChoice({ seconds, onChange }: ClockProps): VNode {
  return (
    <Choice<number | undefined>
      label={t().clock}
      options={[...CLOCK_SECONDS, undefined]}
      value={seconds}
      name={(option) => (option ? t().seconds(option) : t().noClock)}
      onChange={onChange}
    />
  );
}
