import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { chooseLocale, LOCALES } from './locale.ts';

test.each([
  [['tr-TR'], 'tr'],
  [['zh_CN.UTF-8'], 'zh'],
  [['de', 'zh-Hans', 'en'], 'zh'],
  [['C'], 'en'],
  [[undefined, ''], 'en'],
])('%j gives %s', (tags, locale) => expect(chooseLocale(tags)).toBe(locale));

test('every folder of messages has every language', () => {
  const paths = Object.keys(import.meta.glob('/src/**/messages/*'));
  const folders = [...new Set(paths.map(dirname))];
  expect(folders.length).toBeGreaterThan(5);
  expect(paths.sort()).toEqual(
    folders.flatMap((folder) => [...LOCALES, 'index'].map((name) => `${folder}/${name}.ts`)).sort(),
  );
});
