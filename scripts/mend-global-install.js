// While `npm install -g <git URL>` prepares its temporary clone, it links that clone into the global folder.
// It then unpacks the package through the link and deletes the clone, leaving nothing installed.
// This runs just before the unpacking, and puts a real folder back in the link's place.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: stillPreparing } = process.env;
const clone = realpathSync('.');

if (prefix && !stillPreparing && basename(clone).startsWith('git-clone')) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'zihin');
  if (existsSync(installed) && lstatSync(installed).isSymbolicLink() && realpathSync(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
