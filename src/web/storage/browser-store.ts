import type { StoreBackend } from '../../storage/store.ts';

/** The storage is looked up at each use, because even naming it throws where it is denied. */
export function browserBackend(name: 'localStorage' | 'sessionStorage'): StoreBackend {
  return {
    get: (key) => window[name].getItem(key),
    set: (key, text) => window[name].setItem(key, text),
    remove: (key) => window[name].removeItem(key),
    keys: () => Object.keys(window[name]),
  };
}
