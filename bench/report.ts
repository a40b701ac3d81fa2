const NAME_WIDTH = 58;

function format(value: number): string {
  return value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

export function heading(title: string): void {
  console.log(`\n${title}`);
}

/** Prints one measurement. Above its limit, if it has one, the run fails. */
export function report(name: string, value: number, unit: string, limit?: number): void {
  const row = `  ${name.padEnd(NAME_WIDTH)} ${format(value).padStart(8)} ${unit.padEnd(4)}`;
  if (limit === undefined) {
    console.log(row.trimEnd());
    return;
  }
  const met = value <= limit;
  console.log(`${row}  ${met ? 'met   ' : 'MISSED'}  (at most ${format(limit)} ${unit})`);
  if (!met) process.exitCode = 1;
}
