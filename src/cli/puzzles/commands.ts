import type { Command } from 'commander';
import { LEVELS } from '../../solver/dealing/levels.ts';
import { PRESET_NAMES } from '../../solver/dealing/recipe.ts';
import { t } from '../messages/index.ts';

/** `solve`, `check` and `generate`. Each loads its own code, so that none waits for another's. */
export function addPuzzleCommands(program: Command): void {
  const { commands, options } = t();
  const forPuzzles = (name: 'solve' | 'check'): Command =>
    program
      .command(`${name} [numbers...]`)
      .description(commands[name])
      .option('--target <N>', options.target)
      .option('--file <FILE>', options.file)
      .option('--numbers-field <NAME>', options.numbersField)
      .option('--target-field <NAME>', options.targetField)
      .option('--encoding <NAME>', options.encoding)
      .option('--use-all', options.useAll)
      .option('--fractions', options.fractions)
      .option('--ops <SIGNS>', options.ops)
      .option('--json', options.json);

  forPuzzles('solve')
    .option('--all', options.all)
    .action(async (numbers, flags) => (await import('./solve.ts')).runSolve(numbers, flags));
  forPuzzles('check')
    .option('--answer <TEXT>', options.answer)
    .option('--answer-field <NAME>', options.answerField)
    .action(async (numbers, flags) => (await import('./check.ts')).runCheck(numbers, flags));
  program
    .command('generate')
    .description(commands.generate)
    .option('--preset <NAME>', PRESET_NAMES.join(', '))
    .option('--level <LEVEL>', LEVELS.join(', '))
    .option('--count <N>', options.count)
    .option('--seed <N>', options.seed)
    .option('--tiles <N>', options.tiles)
    .option('--large <N>', options.large)
    .option('--small <MIN-MAX>', options.small)
    .option('--target <MIN-MAX>', options.targets)
    .option('--use-all', options.useAll)
    .option('--fractions', options.fractions)
    .option('--ops <SIGNS>', options.ops)
    .option('--solved', options.solved)
    .option('--json', options.json)
    .action(async (flags) => (await import('./generate.ts')).runGenerate(flags));
}
