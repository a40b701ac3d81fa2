import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box, span, widthOf } from './frame.ts';

test('a box keeps its width and lets no control character through, whatever its text', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'ı', '王', '😀', '\x1b', '\n', '\x9b', ' '),
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(text, text, (title, content) => {
      const lines = box(title, [[span(content), span(content)]], 20);
      expect(lines.map(widthOf)).toEqual([20, 20, 20]);
      expect(
        lines
          .flat()
          .map((part) => part.text)
          .join(''),
      ).not.toMatch(/\p{Cc}/u);
    }),
  );
});
