import { expect, test } from 'vitest';
import { addDays, isDay } from './calendar.ts';

test('days are counted across months, leap days and clock changes', () => {
  expect([addDays('2026-03-07', 2), addDays('2028-02-28', 1), addDays('2027-01-01', -1)]).toEqual([
    '2026-03-09',
    '2028-02-29',
    '2026-12-31',
  ]);
});

test('only real dates are days', () => {
  expect(['2026-03-08', '2026-02-30', '2026-13-01', '2026-3-8', ''].filter(isDay)).toEqual(['2026-03-08']);
});
