import { ok, type Result, refuse } from '../../core/result.ts';
import { OPERATORS, type Step } from '../arithmetic.ts';
import { LIMITS } from '../limits.ts';
import type { Options } from '../types.ts';
import { type ExpressionProblem, Unreadable } from './problem.ts';
import { closes, type Token, tokenize } from './tokens.ts';
import { Working } from './working.ts';

/** A sum that has not been added up yet; subtracted terms are negative. */
type Terms = number[];

/** Reads an expression, or one a line, into steps that can be played in order. The last line gives the value. */
export function readExpression(
  numbers: readonly number[],
  text: string,
  { ops = OPERATORS }: Options = {},
): Result<{ value: number; steps: Step[] }, ExpressionProblem> {
  if (text.length > LIMITS.expression) {
    return refuse({ code: 'tooLong', length: text.length, limit: LIMITS.expression });
  }
  const working = new Working(numbers, ops);
  try {
    return ok({ value: new Parser(tokenize(text), working).lines(), steps: working.steps });
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.problem);
    throw error;
  }
}

/** Recursive descent, doing each step as soon as its operands are known. */
class Parser {
  private readonly tokens: Token[];
  private readonly working: Working;

  constructor(tokens: Token[], working: Working) {
    this.tokens = tokens;
    this.working = working;
  }

  lines(): number {
    let value: number | undefined;
    while (this.tokens.length > 0) {
      if (!this.accept('break')) value = this.line();
    }
    if (value === undefined) throw new Unreadable({ code: 'empty' });
    return value;
  }

  private line(): number {
    // The result may come first: 107 = 25 × 4 + 7.
    const heading = this.sees('number') && this.sees('equals', 1) ? this.tokens.splice(0, 2)[0] : undefined;
    let value = this.result();
    while (this.accept('equals') && !this.atLineEnd()) {
      if (!this.sees('number')) throw this.outOfPlace();
      confirm(this.tokens[0]!, value);
      // The sum may run on, as on a calculator: 25 × 4 = 100 + 7 = 107.
      value = this.result();
    }
    if (!this.atLineEnd()) throw this.outOfPlace();
    if (heading) confirm(heading, value);
    return value;
  }

  private result(): number {
    const value = this.working.addUp(this.sum());
    this.working.keep(value);
    return value;
  }

  private sum(): Terms {
    const terms = this.sees('-') ? [] : this.product();
    for (;;) {
      if (this.accept('+')) terms.push(...this.product());
      else if (this.accept('-')) terms.push(...this.product().map((term) => -term));
      else return terms;
    }
  }

  private product(): Terms {
    let terms = this.operand();
    // A bracket multiplies without a sign: 4(25 + 2).
    while (this.sees('*') || this.sees('/') || this.sees('open')) {
      const op = this.accept('/') ? '/' : '*';
      if (op === '*') this.accept('*');
      terms = [this.working.step(this.working.addUp(terms), op, this.working.addUp(this.operand()))];
    }
    return terms;
  }

  private operand(): Terms {
    const number = this.accept('number');
    if (number) return [this.working.take(number.text)];
    const open = this.accept('open');
    if (!open) {
      throw new Unreadable(
        this.atLineEnd() ? { code: 'incomplete' } : { code: 'unexpected', text: this.tokens[0]!.text },
      );
    }
    const terms = this.sum();
    const close = this.accept('close');
    if (!close && !this.atLineEnd() && !this.sees('equals')) throw this.outOfPlace();
    if (!close || !closes(open, close)) throw new Unreadable({ code: 'brackets' });
    // A bracket that falls short, as in (3 − 7) + 25, may yet be saved by the sum around it.
    return terms.reduce((total, term) => total + term) > 0 ? [this.working.addUp(terms)] : terms;
  }

  /** Explains a token that cannot follow a finished sum. */
  private outOfPlace(): Unreadable {
    const { kind, text } = this.tokens[0]!;
    if (kind === 'number') return new Unreadable({ code: 'missingOperator', before: text });
    return new Unreadable(kind === 'close' ? { code: 'brackets' } : { code: 'unexpected', text });
  }

  private sees(kind: Token['kind'], ahead = 0): boolean {
    return this.tokens[ahead]?.kind === kind;
  }

  private accept(kind: Token['kind']): Token | undefined {
    return this.sees(kind) ? this.tokens.shift() : undefined;
  }

  private atLineEnd(): boolean {
    return this.tokens.length === 0 || this.sees('break');
  }
}

function confirm(claim: Token, value: number): void {
  if (Number(claim.text) !== value) throw new Unreadable({ code: 'wrongResult', value, claimed: claim.text });
}
