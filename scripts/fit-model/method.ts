import { parse } from '../../src/solver/expression/parse.ts';
import { readExpression } from '../../src/solver/expression/read.ts';
import { estimate, estimateOf, numbersIn, type Sum } from '../../src/solver/expression/syntax.ts';
import { chain, type Shape, shapeOf, tileShape } from '../../src/solver/model/shape.ts';
import { treeOf } from '../../src/solver/tree.ts';

/** A method as a fan wrote it down, if it can be read and makes the target. */
export function readMethod(tiles: number[], target: number, text: string): Shape | undefined {
  const read = readExpression(tiles, text);
  if (!read.ok || read.value.value !== target) return undefined;
  // Steps alone do not say whether a 2 is the tile or one made on the way, so the brackets come first.
  const [only, second] = parse(text)
    .flatMap(({ sum, equal }) => [sum, ...equal])
    .filter((sum) => numbersIn(sum).length > 1);
  return only && !second ? shapeAsWritten(only) : shapeOf(treeOf(read.value));
}

/** Equal for two methods that differ only in order and grouping. */
export function methodKey({ kind, value, parts }: Shape): string {
  if (kind === 'tile') return String(value);
  return `${kind}(${parts.map(({ shape, inverse }) => (inverse ? '~' : '') + methodKey(shape)).sort()})`;
}

function shapeAsWritten(sum: Sum): Shape {
  const terms = sum.map(({ minus, factors }) => {
    const parts = factors.map(({ op, operand }) => ({
      shape: operand.kind === 'bracket' ? shapeAsWritten(operand.sum) : tileShape(estimateOf(operand)),
      inverse: op === '/',
    }));
    return { shape: chain('product', estimate([{ minus: false, factors }]), parts), inverse: minus };
  });
  return chain('sum', estimate(sum), terms);
}
