// While `npm install -g <git URL>` prepares its temporary clone, it links that clone into the global folder.
// It then unpacks the package through the link and deletes the clone, leaving nothing installed.
// This puts a real folder back in the link's place. A link to anywhere else, as `npm link` makes, stays.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';

/** @type {(question: string) => string} */
const askNpm = (question) => execSync(`npm ${question}`, { encoding: 'utf8' }).trim();
/** @type {(path: string) => string | undefined} */
const real = (path) => (existsSync(path) ? realpathSync(path) : undefined);

const clone = realpathSync('.');
if (clone.startsWith(`${real(askNpm('config get cache'))}${sep}`)) {
  const installed = join(askNpm('root --global'), 'zihin');
  if (real(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
