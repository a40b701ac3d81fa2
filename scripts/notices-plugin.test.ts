import { expect, test } from 'vitest';
import { withEveryNotice } from './notices-plugin.ts';

const GIVEN = '## given - 1.0.0 (MIT)\n\n## The MIT licence\n\nCopyright Someone';

test('a package that ships no notice gets its author’s', () => {
  expect(withEveryNotice(`## sirv - 3.0.2 (MIT)\n\n${GIVEN}`)).toMatch(
    /^## sirv.*Luke Edwards.*Permission.*## given/s,
  );
  expect(withEveryNotice(GIVEN)).toBe(GIVEN);
});

test.each([`## bare - 1.0.0 (MIT)\n\n${GIVEN}`, `${GIVEN}\n\n## bare - 1.0.0\n`])(
  'any other empty entry fails the build (%#)',
  (list) => {
    expect(() => withEveryNotice(list)).toThrow('bare is bundled');
  },
);
