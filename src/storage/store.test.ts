import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { defineFormat } from './format.ts';
import { Settings, setting } from './settings.ts';
import { memoryBackend, Store } from './store.ts';

const format = defineFormat({ version: 1, schema: v.object({ n: v.number() }) });
const fail = (name) => () => {
  throw new DOMException('On purpose', name);
};

test.each(['{"version":1,', '[]', '{"version":1,"n":"x"}', ''])(
  'the damaged value %j is set aside',
  (text) => {
    const backend = memoryBackend();
    backend.set('k', text);
    const store = new Store(backend);
    store.update('k', format, () => ({ version: 1, n: 2 }));
    expect(backend.keys().map(backend.get).sort()).toEqual([text, '{"version":1,"n":2}'].sort());
    expect(store.problems.seen.value).toEqual(['damaged']);
  },
);

test('a damaged value stays put if there is no room to set it aside', () => {
  const backend = memoryBackend();
  backend.set('k', 'junk');
  const set = (key, text) => (key === 'k' ? backend.set(key, text) : fail('QuotaExceededError')());
  const store = new Store({ ...backend, set });
  store.update('k', format, () => ({ version: 1, n: 2 }));
  expect(backend.get('k')).toBe('junk');
  expect(store.read('k', format)).toEqual({ version: 1, n: 2 });
  expect(store.problems.seen.value).toEqual(['damaged', 'full']);
});

test('a newer value is never written over, yet changes hold in memory', () => {
  const backend = memoryBackend();
  backend.set('zihin:settings', '{"version":2}');
  const store = new Store(backend);
  const settings = new Settings(store);
  const size = setting('size', v.number(), 1);
  settings.set(size, 5);
  expect([settings.get(size), backend.get('zihin:settings')]).toEqual([5, '{"version":2}']);
  expect(store.problems.seen.value).toEqual(['unknown']);
});

test('a backend that is denied leaves a store that works in memory', () => {
  const denied = fail('SecurityError');
  const store = new Store({ get: denied, set: denied, remove: denied, keys: denied });
  expect(store.writeText('a:1', 'x')).toEqual({ ok: false, reason: 'unavailable' });
  expect([store.readText('a:1'), store.keys('a:'), store.problems.seen.value]).toEqual([
    'x',
    ['a:1'],
    ['unavailable'],
  ]);
});

test('a change made while a value could not be read is applied to that value once it can', () => {
  const backend = memoryBackend();
  backend.set('k', '{"version":1,"n":5}');
  let get = fail('Busy');
  const store = new Store({ ...backend, get: (key) => get(key) });
  const addOne = () => store.update('k', format, (value) => ({ n: (value?.n ?? 0) + 1 }));
  expect([addOne().reason, backend.get('k')]).toEqual(['unavailable', '{"version":1,"n":5}']);
  get = backend.get;
  expect([addOne().ok, backend.get('k')]).toEqual([true, '{"version":1,"n":7}']);
});

test('a text is checked once, and again as soon as another tab has changed it', () => {
  const backend = memoryBackend();
  const store = new Store(backend);
  const counted = { ...format, read: vi.fn(format.read) };
  backend.set('k', '{"version":1,"n":1}');
  store.read('k', counted);
  store.update('k', counted, () => ({ n: 2 }));
  expect(counted.read).toHaveBeenCalledTimes(1);
  backend.set('k', '{"version":1,"n":7}');
  expect(store.read('k', counted).n).toBe(7);
});
