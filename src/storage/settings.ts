import { type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { defineFormat } from './format.ts';
import type { Tried } from './problems.ts';
import type { Store } from './store.ts';

export const SETTINGS_KEY = 'zihin:settings';

export const settingsFormat = defineFormat({
  version: 1,
  schema: v.object({ values: v.record(v.string(), v.unknown()) }),
});

export type Setting<Value> = { name: string; schema: v.GenericSchema<Value>; fallback: Value };

export function setting<Value>(
  name: string,
  schema: v.GenericSchema<Value>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  return { name, schema, fallback };
}

/** Holds only the choices that the player has made, so that an import can fill in the rest. */
export class Settings {
  readonly chosen: Signal<Record<string, unknown>> = signal({});

  constructor(private readonly store: Store) {
    this.reload();
  }

  get<Value>({ name, schema, fallback }: Setting<Value>): Value {
    const value = this.chosen.value[name];
    return v.is(schema, value) ? value : fallback;
  }

  set<Value>({ name }: Setting<Value>, value: Value): void {
    this.change((chosen) => ({ ...chosen, [name]: value }));
  }

  /** Takes the settings that have not been made here. */
  adopt(others: Record<string, unknown>): Tried {
    return this.change((chosen) => ({ ...others, ...chosen }));
  }

  reload(): void {
    this.chosen.value = this.store.read(SETTINGS_KEY, settingsFormat)?.values ?? {};
  }

  private change(edit: (chosen: Record<string, unknown>) => Record<string, unknown>): Tried {
    const saved = this.store.update(SETTINGS_KEY, settingsFormat, (stored) => ({
      values: edit(stored?.values ?? {}),
    }));
    this.reload();
    return saved;
  }
}
