import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../../../../i18n/messages/index.ts';
import { LEVELS } from '../../../../solver/dealing/levels.ts';
import { LARGE_COUNTS } from '../../../../solver/dealing/recipe.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { useSettings } from '../../../../ui/use-settings.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Choice } from '../../../../ui/widgets/choice.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Problem } from '../../../../ui/widgets/problem.tsx';
import { t } from '../../messages/index.ts';
import { customSetting, largeSetting, levelSetting } from '../../play/settings.ts';
import { type InMode, MODE_NAMES, type ModeName } from '../../rules/modes.ts';
import { ClockChoice, RecipeFields, useRecipeForm } from './recipe-fields.tsx';

type Props = { current: InMode; onDeal(mode: ModeName): void; onClose(): void };

export function ModeDialog({ current, onDeal, onClose }: Props): VNode {
  const settings = useSettings();
  const [mode, setMode] = useState(current.mode);
  const [large, setLarge] = useState(settings.get(largeSetting));
  const [level, setLevel] = useState(settings.get(levelSetting));
  const custom = current.puzzle.custom ?? settings.get(customSetting);
  const form = useRecipeForm(custom.recipe);
  const [seconds, setSeconds] = useState(custom.seconds);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => setProblem(undefined), [form.text]);
  const deal = async (): Promise<void> => {
    if (mode === 'custom') {
      const recipe = await form.check(1);
      if (!recipe.ok) return setProblem(recipe.reason);
      settings.set(customSetting, { recipe: recipe.value, seconds });
    } else if (mode === 'countdown') settings.set(largeSetting, large);
    else settings.set(levelSetting, level);
    onDeal(mode);
    onClose();
  };
  return (
    <Dialog title={t().controls.newGame} onClose={onClose}>
      <Choice
        label={common().mode}
        options={MODE_NAMES}
        value={mode}
        name={(option) => t().modes[option]}
        note={t().modeNotes[mode]}
        onChange={setMode}
      />
      {mode === 'custom' ? (
        <>
          <RecipeFields form={form} />
          <ClockChoice seconds={seconds} onChange={setSeconds} />
          <Problem text={problem} />
        </>
      ) : mode === 'countdown' ? (
        <Choice
          label={solverWords().recipeFields.large}
          options={LARGE_COUNTS}
          value={large}
          name={String}
          onChange={setLarge}
        />
      ) : (
        <Choice
          label={solverWords().recipeFields.level}
          options={['any', ...LEVELS] as const}
          value={level}
          name={(option) => t().levels[option]}
          onChange={setLevel}
        />
      )}
      <Button look="primary" label={t().deal} onClick={deal} />
    </Dialog>
  );
}
