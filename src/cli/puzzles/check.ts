import { formatStep } from '../../solver/arithmetic.ts';
import { GRADE_CODES, type GradeCode, judge, type Verdict } from '../../solver/grading/grade.ts';
import { en } from '../../solver/messages/en.ts';
import { t as solverWords } from '../../solver/messages/index.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';
import { jsonLine, printLines, styled } from './output.ts';
import { formatPuzzle, type Origin, type Puzzle, readSource, type SourceFlags } from './puzzle.ts';
import { type RuleFlags, readRules, requireCount } from './rules.ts';

type Flags = SourceFlags & RuleFlags & { answer?: string; json?: boolean };
type Tally = Map<GradeCode, number>;

const EXAMPLE = "zihin check 25 4 7 --target 107 --answer '25*4+7'";

/** `zihin check`. The exit status is 1 if an answer is not correct, unless a bad line has made it 2. */
export async function runCheck(words: string[], flags: Flags): Promise<void> {
  const rules = readRules(flags);
  const source = readSource(words, flags, EXAMPLE);
  const tally: Tally = new Map(GRADE_CODES.map((code) => [code, 0]));
  const reply = (puzzle: Puzzle, origin: Origin | undefined, text: string): string[] => {
    requireCount(puzzle, flags);
    const verdict = judge(puzzle.numbers, puzzle.target, text, rules);
    const { code, worked } = verdict;
    tally.set(code, (tally.get(code) ?? 0) + 1);
    if (code !== 'correct') process.exitCode ||= 1;
    if (flags.json) return [asJson(verdict, origin)];
    if (origin) return [`${formatPuzzle(puzzle)}: ${inWords(verdict)}`];
    return [
      inWords(verdict),
      ...(worked.ok ? worked.value.steps : []).map((step) => `  ${formatStep(step)}`),
    ];
  };

  if ('path' in source) {
    if (flags.answer !== undefined) throw new BadInput(t().fileAndAnswer);
    const { replyToEach } = await import('./file/each-puzzle.ts');
    const refused = await replyToEach({ ...source, needsAnswer: true }, t().checking, reply);
    process.stderr.write(`${summary(tally, refused)}\n`);
  } else {
    if (flags.answer === undefined) throw new BadInput(t().noAnswer);
    await printLines(reply(source, undefined, flags.answer));
  }
}

/** The library's result of `check`, and more. Spreads would slow a long file, and raise its peak memory. */
function asJson({ code, found, answer, worked }: Verdict, origin?: Origin): string {
  const [correct, row, id] = [code === 'correct', origin?.row, origin?.id];
  if (!worked.ok)
    return jsonLine({ ok: false, reason: worked.reason.describe(en), correct, code, found, answer, row, id });
  const { value, steps } = worked.value;
  return jsonLine({ ok: true, value, steps, correct, code, found, answer, row, id });
}

function inWords({ code, problem }: Verdict): string {
  if (!problem) return styled('green', t().correct);
  const word = code === 'noAnswer' ? t().unanswered : code === 'unreadable' ? t().unreadable : t().wrong;
  return `${styled('red', word)} ${problem.describe(solverWords())}`;
}

function summary(tally: Tally, refused: number): string {
  const counts = [...tally].filter(([, count]) => count > 0);
  const [right, all] = [tally.get('correct') ?? 0, counts.reduce((sum, [, count]) => sum + count, 0)];
  // Rounded down, so that 100% means all.
  const percent = Math.floor((1000 * right) / (all || 1)) / 10;
  const codes = counts.map(([code, count]) => `${code}: ${count}`).join(', ');
  return [t().tally(right, all, percent), codes && `${codes}.`, refused && t().badRows(refused)]
    .filter(Boolean)
    .join(' ');
}
