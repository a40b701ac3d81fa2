import { expect, test } from 'vitest';
import { chooseLocale } from './locale.ts';

test.each([
  [['tr-TR'], 'tr'],
  [['zh_CN.UTF-8'], 'zh'],
  [['de', 'zh-Hans', 'en'], 'zh'],
  [['C'], 'en'],
  [[undefined, ''], 'en'],
])('%j gives %s', (tags, locale) => expect(chooseLocale(tags)).toBe(locale));
