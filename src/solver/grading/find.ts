import { parse } from '../expression/parse.ts';
import { attempt } from '../expression/problem.ts';
import { LIMITS } from '../limits.ts';
import { withoutMarkup } from './markup.ts';
import { expressionsIn } from './prose.ts';

export type Found = 'tag' | 'boxed' | 'label' | 'bare' | 'lastLine';

/** A label has no end of its own, so `afterwards` holds what follows its answer. */
export type Answer = { found: Found; text: string; afterwards?: string };

const THINK_TAG = /<(\/?)think(?:ing)?>/i;
const ANSWER_TAG = /<\/?answer>/iy;
const BOX_OR_BRACE = /\\boxed ?\{|[{}]/g;
const LABEL = /\banswer ?[:：]/i;
const LIST_ITEM = /^(?:[-+*•] |\d{1,3}[.)] |or\b)/i;

/** The one answer that a reply finally commits to. Whether it is right has no say in which that is. */
export function findAnswer(reply: string): Answer | undefined {
  const said = withoutThoughts(reply);
  const tagged = lastTagged(said);
  const boxes = boxesIn(tagged ?? said);
  if (tagged !== undefined) return unwrapped('tag', boxes.length === 1 ? boxes[0]! : tagged);
  if (boxes.length > 0) return unwrapped('boxed', boxes.at(-1)!);
  const text = withoutMarkup(said);
  return afterLabel('label', text) ?? (isArithmetic(text) ? { found: 'bare', text } : onLastLine(text));
}

/** A prompt often opens the thought itself, so a closing tag with no opening one hides all that came before. */
function withoutThoughts(reply: string): string {
  if (!THINK_TAG.test(reply)) return reply;
  const [first = '', ...rest] = reply.split(THINK_TAG);
  let [said, isThinking] = [first, false];
  for (let at = 0; at < rest.length; at += 2) {
    const closes = rest[at] === '/';
    if (closes) said = `${isThinking ? said : ''}\n${rest[at + 1]}`;
    isThinking = !closes;
  }
  return said;
}

function lastTagged(text: string): string | undefined {
  let tagged: string | undefined;
  for (let at = text.indexOf('<'), start = 0; at >= 0; at = text.indexOf('<', at + 1)) {
    ANSWER_TAG.lastIndex = at;
    if (!ANSWER_TAG.test(text)) continue;
    const closes = text[at + 1] === '/';
    if (closes && start > 0) tagged = text.slice(start, at);
    start = closes ? 0 : ANSWER_TAG.lastIndex;
  }
  return tagged;
}

/** What each box holds, in the order in which they close. */
function boxesIn(text: string): string[] {
  if (!text.includes('\\boxed')) return [];
  const boxes: string[] = [];
  const starts: (number | undefined)[] = [];
  for (const { 0: mark, index } of text.matchAll(BOX_OR_BRACE)) {
    if (mark !== '}') starts.push(mark === '{' ? undefined : index + mark.length);
    else {
      const start = starts.pop();
      if (start !== undefined) boxes.push(text.slice(start, index));
    }
  }
  return boxes;
}

function unwrapped(found: Found, wrapped: string): Answer {
  const text = withoutMarkup(wrapped);
  return afterLabel(found, text) ?? { found, text };
}

/** The lines of arithmetic that follow the last label, or else the one expression among the words of the first. */
function afterLabel(found: Found, text: string): Answer | undefined {
  if (!LABEL.test(text)) return undefined;
  const lines = text.split(LABEL).at(-1)!.trim().split('\n');
  const firstWords = lines.findIndex((line, at) => at > LIMITS.expression || /[^\P{L}x]|^\D*$/iu.test(line));
  const count = firstWords < 0 ? lines.length : firstWords || 1;
  const own = lines.slice(0, count).join('\n');
  const [only, second] = firstWords === 0 ? expressionsIn(own) : [];
  return { found, text: only && !second ? only : own, afterwards: lines.slice(count).join('\n') };
}

function onLastLine(text: string): Answer | undefined {
  const lines = text.split('\n');
  const [last = '', before = ''] = [lines.at(-1), lines.at(-2)];
  if (LIST_ITEM.test(last) && !expressionsIn(before).next().done) return undefined;
  const [only, second] = expressionsIn(last.replace(/^[*•] /, ''));
  // A long reply that ends in a piece of a sum was cut off. On a line of its own, that is a slip worth naming.
  const isWhole = only && !second && (lines.length === 1 || isArithmetic(only));
  return isWhole ? { found: 'lastLine', text: only } : undefined;
}

function isArithmetic(text: string): boolean {
  return attempt(() => parse(text)).ok;
}
