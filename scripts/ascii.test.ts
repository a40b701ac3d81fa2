import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { asciiScript } from './ascii.ts';

test.each([`'Işık 王 😀 \0'`, String.raw`'\\ş \ş \\\ş'`, `/^[😀-😎ş]+$/u.test('😃ş')`, '({ şu: `÷` }).şu'])(
  '%s means the same in ASCII',
  (source) => {
    expect(asciiScript(source)).toMatch(/^[ -~]+$/);
    expect(runInNewContext(asciiScript(source))).toBe(runInNewContext(source));
  },
);
