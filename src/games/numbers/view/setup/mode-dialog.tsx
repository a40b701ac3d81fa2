import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LEVELS } from '../../../../solver/dealing/levels.ts';
import { LARGE_COUNTS, PRESETS } from '../../../../solver/dealing/recipe.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { useSettings } from '../../../../ui/use-settings.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Choice } from '../../../../ui/widgets/choice.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Problem } from '../../../../ui/widgets/problem.tsx';
import { t } from '../../messages/index.ts';
import { customSetting, largeSetting, levelSetting } from '../../play/settings.ts';
import { type Custom, gameOf, type InMode, type ModeName } from '../../rules/modes.ts';
import { ClockChoice, RecipeDetails, useRecipeForm } from './recipe-fields.tsx';
import './mode-dialog.css';

const GAMES = ['classic', 'countdown', 'relaxed', '24', 'junior', 'starter', 'custom'] as const;

type Props = {
  current: InMode;
  /** Whether their deals are kept easy until they choose a level. */
  isNewcomer: boolean;
  onDeal(mode: ModeName, custom?: Custom): void;
  onClose(): void;
};

export function ModeDialog({ current, isNewcomer, onDeal, onClose }: Props): VNode {
  const settings = useSettings();
  const [game, setGame] = useState(gameOf(current));
  const [large, setLarge] = useState(settings.get(largeSetting));
  const [level, setLevel] = useState(settings.get(levelSetting));
  const custom = current.puzzle.custom ?? settings.get(customSetting);
  const form = useRecipeForm(custom.recipe);
  const [seconds, setSeconds] = useState(custom.seconds);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => setProblem(undefined), [form.text]);
  const isEased = isNewcomer && !level && (game === 'classic' || game === 'relaxed');
  const deal = async (): Promise<void> => {
    if (game === 'custom') {
      const recipe = await form.check(1);
      if (!recipe.ok) return setProblem(recipe.reason);
      settings.set(customSetting, { recipe: recipe.value, seconds });
    } else if (game === 'countdown') settings.set(largeSetting, large);
    else if (level) settings.set(levelSetting, level);
    if (game === 'junior' || game === 'starter')
      onDeal('custom', { recipe: { ...PRESETS[game], ...(level !== 'any' && level && { level }) } });
    else onDeal(game);
    onClose();
  };
  return (
    <Dialog title={t().controls.newGame} onClose={onClose}>
      <div class="game-list" role="radiogroup" aria-label={t().game}>
        {GAMES.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name="game"
              aria-label={t().modes[each]}
              aria-describedby={`about-${each}`}
              checked={each === game}
              onChange={() => setGame(each)}
            />
            <b>{t().modes[each]}</b>
            <span class="note" id={`about-${each}`}>
              {t().modeNotes[each]}
            </span>
          </label>
        ))}
      </div>
      {game === 'custom' ? (
        <>
          <RecipeDetails form={form} />
          <ClockChoice seconds={seconds} onChange={setSeconds} />
          <Problem text={problem} />
        </>
      ) : game === 'countdown' ? (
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
          value={isEased ? undefined : (level ?? 'any')}
          name={(option) => t().levels[option]}
          note={isEased ? t().levelAtFirst : undefined}
          onChange={setLevel}
        />
      )}
      <div class="action-bar">
        <Button look="primary" label={t().deal} onClick={deal} />
      </div>
    </Dialog>
  );
}
