import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Settings, setting } from './settings.ts';
import { memoryShelf, Store } from './store.ts';

const schema = v.object({ version: v.literal(1), n: v.number() });
const fail = (message) => () => {
  throw new Error(message);
};

test.each(['{"version":1,', '[]', '{"version":1,"n":"x"}', ''])(
  'the damaged value %j is set aside',
  (text) => {
    const shelf = memoryShelf();
    shelf.set('k', text);
    const store = new Store(shelf);
    store.update('k', schema, () => ({ version: 1, n: 2 }));
    expect(shelf.keys().map(shelf.get).sort()).toEqual([text, '{"version":1,"n":2}'].sort());
    expect(store.problems.value).toEqual(['damaged']);
  },
);

test('a damaged value stays put if there is no room to set it aside', () => {
  const shelf = memoryShelf();
  shelf.set('k', 'junk');
  const set = (key, text) => (key === 'k' ? shelf.set(key, text) : fail('QuotaExceededError')());
  const store = new Store({ ...shelf, set });
  store.update('k', schema, () => ({ version: 1, n: 2 }));
  expect(shelf.get('k')).toBe('junk');
  expect(store.read('k', schema)).toEqual({ version: 1, n: 2 });
  expect(store.problems.value).toEqual(['damaged', 'full']);
});

test('a newer value is never written over, yet changes hold in memory', () => {
  const shelf = memoryShelf();
  shelf.set('zihin:settings', '{"version":2}');
  const store = new Store(shelf);
  const settings = new Settings(store);
  const size = setting('size', v.number(), 1);
  settings.set(size, 5);
  expect([settings.get(size), shelf.get('zihin:settings')]).toEqual([5, '{"version":2}']);
  expect(store.problems.value).toEqual(['newer']);
});

test('a shelf that is denied leaves a store that works in memory', () => {
  const denied = fail('SecurityError');
  const store = new Store({ get: denied, set: denied, remove: denied, keys: denied });
  expect(store.writeText('a:1', 'x')).toBe(false);
  expect([store.readText('a:1'), store.keys('a:'), store.problems.value]).toEqual([
    'x',
    ['a:1'],
    ['unavailable'],
  ]);
});
