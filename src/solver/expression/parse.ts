import { printable } from '../../core/text.ts';
import { OPERATORS } from '../arithmetic.ts';
import { LIMITS } from '../limits.ts';
import { Problem } from './problem.ts';
import type { Factors, Line, Operand, Sum } from './syntax.ts';
import { closes, type Token, tokenize } from './tokens.ts';

/** Text to tree: one line at least. Throws a `Problem` for text that is not arithmetic. */
export function parse(text: string): Line[] {
  if (text.length > LIMITS.expression) throw new Problem('tooLong', text.length, LIMITS.expression);
  // A line that opens with = belongs to the one above.
  return new Parser(tokenize(text.replace(/[\r\n]\s*(?=[=＝])/g, ' '))).lines();
}

class Parser {
  private at = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  lines(): Line[] {
    const lines: Line[] = [];
    while (this.at < this.tokens.length) {
      if (this.accept('break')) continue;
      // A spreadsheet's formula opens with =.
      if (lines.length === 0) this.accept('equals');
      lines.push(this.line(lines.length > 0 && this.seesOperator() && !this.sees('-')));
    }
    if (lines.length === 0) throw new Problem('empty');
    return lines;
  }

  private line(runsOn: boolean): Line {
    const heading = this.sees('equals', 1) ? this.accept('number')?.text : undefined;
    if (heading) this.accept('equals');
    const line: Line = { heading, sum: this.sum(runsOn ? { kind: 'previous' } : undefined), equal: [] };
    while (this.accept('equals') && !this.atLineEnd()) line.equal.push(this.sum());
    if (line.equal.length > 0 && this.seesOperator(1)) line.next = this.sees('number')?.text;
    if (!line.next && !this.atLineEnd()) throw this.outOfPlace();
    return line;
  }

  private sum(first?: Operand): Sum {
    const sum: Sum = [{ minus: !first && !!this.accept('-'), factors: this.factors(first) }];
    for (;;) {
      const sign = this.accept('+') ?? this.accept('-');
      if (!sign) return sum;
      sum.push({ minus: sign.kind === '-', factors: this.factors() });
    }
  }

  private factors(first = this.operand()): Factors {
    const factors: Factors = [{ op: '*', operand: first }];
    for (;;) {
      // A bracket multiplies without a sign: 4(25 + 2).
      const sign = this.accept('*') ?? this.accept('/') ?? this.sees('open');
      if (!sign) return factors;
      factors.push({ op: sign.kind === '/' ? '/' : '*', operand: this.operand() });
    }
  }

  private operand(): Operand {
    const signed = !!((this.sees('number', 1) ?? this.sees('open', 1)) && this.accept('-'));
    const number = this.accept('number');
    if (number) return { kind: 'number', digits: number.text, signed };
    const open = this.accept('open');
    if (!open) throw this.atLineEnd() ? new Problem('incomplete') : this.unexpected();
    const sum = this.sum();
    const close = this.accept('close');
    if (!close && !this.atLineEnd() && !this.sees('equals')) throw this.outOfPlace();
    if (!close || !closes(open, close)) throw new Problem('brackets');
    return { kind: 'bracket', sum, signed };
  }

  /** Explains a token that cannot follow a finished sum. */
  private outOfPlace(): Problem {
    const number = this.sees('number');
    if (number) return new Problem('missingOperator', number.text);
    return this.sees('close') ? new Problem('brackets') : this.unexpected();
  }

  private unexpected(): Problem {
    return new Problem('unexpected', printable(this.tokens[this.at]!.text));
  }

  private sees(kind: Token['kind'], ahead = 0): Token | undefined {
    const token = this.tokens[this.at + ahead];
    return token?.kind === kind ? token : undefined;
  }

  private seesOperator(ahead = 0): boolean {
    return OPERATORS.some((op) => this.sees(op, ahead));
  }

  private accept(kind: Token['kind']): Token | undefined {
    return this.sees(kind) && this.tokens[this.at++];
  }

  private atLineEnd(): boolean {
    return this.at === this.tokens.length || !!this.sees('break');
  }
}
