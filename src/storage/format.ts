import stringify from 'fast-json-stable-stringify';
import * as v from 'valibot';

/** Unknown data is from a later release, and must stay as it is. Damaged data may be set aside. */
export type Reading<Value> = { kind: 'understood'; value: Value } | { kind: 'unknown' | 'damaged' };

/** One kind of stored thing. docs/development/formats.md lists them, and says how to change one. */
export type Format<Value> = {
  version: number;
  /** Reads any version up to this one, as this one. What is stored is not changed. */
  read(stored: unknown): Reading<Value>;
  /** The value as it is stored. */
  mark(value: Value): unknown;
};

type Definition<Value> = {
  version: number;
  schema: v.GenericSchema<Value>;
  /** Gives a value of an earlier version today's shape, which the schema then checks. */
  upgrade?(older: object, version: number): object | undefined;
  /** Version 1 was stored without its number. */
  unmarked?: boolean;
};

export const UNKNOWN = { kind: 'unknown' } as const;
export const DAMAGED = { kind: 'damaged' } as const;

export function defineFormat<Value>({
  version,
  schema,
  upgrade,
  unmarked,
}: Definition<Value>): Format<Value> {
  const read = (stored: unknown): Reading<Value> => {
    const from = fieldOf(stored, 'version') ?? (unmarked && 1);
    if (typeof from !== 'number' || from < 1) return DAMAGED;
    if (from > version) return UNKNOWN;
    const value = from === version ? stored : { ...upgrade?.(stored as object, from), version };
    return v.is(schema, value) ? { kind: 'understood', value } : DAMAGED;
  };
  const mark = (value: Value): unknown => (unmarked && version === 1 ? value : { version, ...value });
  return { version, read, mark };
}

/** Whether a value that is in no known format says that it is from after the first release. */
export function isMarkedLater(stored: unknown): boolean {
  const version = fieldOf(stored, 'version');
  return typeof version === 'number' && version > 1;
}

export function fieldOf(stored: unknown, name: string): unknown {
  return typeof stored === 'object' && stored !== null ? Reflect.get(stored, name) : undefined;
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The same for equal values, whatever order an editor has left their keys in. */
export function canonical(value: unknown): string {
  return stringify(value) ?? 'null';
}
