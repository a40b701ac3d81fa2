// Each pattern here must take time in step with the text: none may scan past the next place where it could start.
import { LIMITS } from '../limits.ts';

/** Most answers have no markup, and one test is quicker than all that follows. */
const MAY_BE_MARKUP = /[^\d ()+*/=−×÷-]|[*= ]{4}|\*\*|==|^ *\*/;

/** Markup gives way to a space, never to nothing, which could join two numbers into one. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/<[|｜][^<>\s]{1,40}[|｜]>|<(?:\/s|eos|pad|end_of_turn|\/?answer)>/gi, ' '],
  // Bold comes in pairs that stand clear of any operand. Any other ** is a power, and stays to be refused.
  [/(?<![\d)\]}*])(\*{2,3}|__)(?![\s*])((?:[^*_\n]|\*(?!\*)){1,500})(?<!\s)\1(?![\d([{*])/g, ' $2 '],
  [/\\\\|^ {0,3}```[a-z]*$/gm, '\n'],
  [/\\(?:times|cdot|ast)(?![a-z])/g, '×'],
  [/\\div(?![a-z])/g, '÷'],
  [/\\(?:(?:Right|right)arrow|implies|to)(?![a-z])/g, '→'],
  [/\\(?:left|right|[Bb]igg?[lr]?|q?quad|displaystyle|checkmark)(?![a-z])/g, ' '],
  [/\\(?:begin|end|hspace)\{[\w.*]{1,20}\}|\\[()[\],;:! ]|[$`✅✓✔]|&(?= ?=)|(?<=\S)~/g, ' '],
  [/\\([{}])/g, '$1'],
  [/\\[cdt]?frac ?(\d) ?(\d)/g, '\\frac{$1}{$2}'],
  [/^ {0,3}([*_])(?![\s*])(.{1,500})(?<![\s*])\1$/gm, '$2'],
  [/(?<![=!<>])==(?!=)/g, '='],
  [/(?<=\d)\.0{1,9}(?!\.?\d)/g, ''],
  [/(?<== ?[1-9]\d{0,2})(?:,|\{,\})(?=\d{3}[ .]{0,3}$)/gm, ''],
];

const STYLED = /\\(?:boxed|text(?:bf|rm)?|math(?:bf|rm))\{([^{}]*)\}/g;
/** `2\frac{1}{3}` may be a sum or a product, so it is left as it is. */
const FRACTION = /(?!(?<=\d ?)\\\w{4,5}\{\d+\} ?\{\d+\})\\[cdt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}/g;

/** A model's text without its Markdown, LaTeX and end-of-text tokens. What is not understood stays. */
export function withoutMarkup(text: string): string {
  if (!MAY_BE_MARKUP.test(text)) return text.trim();
  let plain = text;
  for (const [markup, form] of PLAIN_FORMS) plain = plain.replace(markup, form);
  // Each pass takes the innermost commands. Fractions can nest no deeper than there are numbers.
  for (let depth = 0; depth <= LIMITS.count && plain.includes('\\'); depth++) {
    plain = plain
      .replace(STYLED, ' $1 ')
      .replace(FRACTION, (_, above, below) => `(${grouped(above)}/${grouped(below)})`);
  }
  return plain.replace(/\s+/g, (gap) => (/[\n\r]/.test(gap) ? '\n' : ' ')).trim();
}

function grouped(part: string): string {
  return /^\d+$/.test(part.trim()) ? part.trim() : `(${part.trim()})`;
}
