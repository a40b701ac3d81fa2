// What the pictures of one batch are called.
import { nameInFile, nameOf, numberedStems, stemOf } from '../sets/file-names.ts';
import type { Draft, Incoming } from './draft.ts';

type Filed = { source?: string; told?: string };

export type Naming = {
  /** The stems whose numbers tell people apart. */
  numbered: Set<string>;
  /** Empty if neither a roster nor its file names anybody. */
  nameOf(file: Filed): string;
  /** Whether it is only a place in a numbered folder, which passes from one person to the next. */
  isPlace(file: Filed): boolean;
};

/** What stands before so many different numbers, as in `7B_4017`, is a label and not a name. */
const LABELLED = 3;

export function namingOf({ rows }: Draft, files: readonly Incoming[], isWhole: boolean): Naming {
  const numbered = numberedStems(
    rows.map(({ photos }) => ({ pictures: photos })),
    isWhole ? files : [],
  );
  const isCounted = (source: string): boolean => !numbered.has(stemOf(source));
  const forms = new Map(
    files.map(({ source }) => [nameOf(source, isCounted(source)), nameInFile(source, isCounted(source))]),
  );
  const isLabel = (name: string): boolean =>
    [...forms].filter(([written, bare]) => bare === name && written.startsWith(name)).length >= LABELLED;
  const labels = new Set([...forms.values()].filter(isLabel));
  return {
    numbered,
    nameOf({ source = '', told }) {
      const name = nameInFile(source, isCounted(source));
      return told ?? (labels.has(name) ? '' : name);
    },
    isPlace: ({ source = '', told }) =>
      told === undefined && nameOf(source, true) !== nameOf(source, isCounted(source)),
  };
}
