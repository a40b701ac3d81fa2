import {
  closeSync,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { ok } from '../core/result.ts';
import { exportCsv } from '../games/stored.ts';
import { describeExport, describeLimits } from '../storage/backup/describe.ts';
import { exportBackup } from '../storage/backup/export.ts';
import { t as storage } from '../storage/messages/index.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import { blame } from './file-error.ts';
import { t } from './messages/index.ts';
import { isThere } from './storage/is-there.ts';
import { dataFolder, openPlayerCalled, warnOfProblems } from './storage/open.ts';
import { OWN_FILE } from './storage/privacy.ts';
import { replaceFile } from './storage/replace-file.ts';

const STANDARD_OUTPUT = 1;

/** A name that ends in `.csv` gets the history as a table; any other gets the whole backup. */
export async function exportTo(path: string): Promise<void> {
  const target = await destinationOf(path).catch(blame(path));
  const shell = openPlayerCalled();
  const exported = /\.csv$/i.test(path) ? ok(await exportCsv(shell)) : await exportBackup(shell);
  if (!exported.ok) throw new BadInput(describeLimits());
  const { chunks, whole, empty } = exported.value;
  if (empty)
    throw new BadInput(
      whole ? t().nothingToExport(dataFolder()) : `${dataFolder()}: ${storage().unreadable}`,
    );
  if (!whole && isThere(path) && !isStream(path)) throw new BadInput(t().keptEarlier(path));
  const tell = isStandardOutput(target) ? console.error : console.log;
  await write(target, chunks).catch(blame(path));
  if (!whole) throw new BadInput(describeExport(exported.value));
  tell(describeExport(exported.value));
  warnOfProblems(shell);
}

/** The file that writing to the path would reach, through any symbolic links, even if it is not there yet. */
async function destinationOf(path: string): Promise<string> {
  // This throws at a loop of links, which the walk below would follow for ever.
  if (isStream(path)) return path;
  let target = join(realpathSync(dirname(path)), basename(path));
  while (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    const next = resolve(dirname(target), readlinkSync(target));
    target = join(realpathSync(dirname(next)), basename(next));
  }
  if (isThere(dataFolder()) && OWN_FILE.test(relative(realpathSync(dataFolder()), target))) {
    throw new BadInput(t().ownFile(path));
  }
  return target;
}

async function write(target: string, chunks: Iterable<string>): Promise<void> {
  if (!isStream(target)) return replaceFile(target, chunks, { durable: true });
  const stream = openSync(target, 'w');
  for (const chunk of chunks) writeFileSync(stream, chunk);
  closeSync(stream);
}

function isStandardOutput(path: string): boolean {
  const [file, output] = [statSync(path, { throwIfNoEntry: false }), fstatSync(STANDARD_OUTPUT)];
  return file?.dev === output.dev && file.ino === output.ino;
}

/** A pipe or a device, such as /dev/stdout, is written to rather than replaced. */
function isStream(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}
