import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCommit } from '../scripts/build-commit.ts';

export type OtherBuild = { name: string; page: string; site: string; library: string; cli: string };

/** The builds to compare with: `AGAINST` lists commits, or folders like `dist`, parted by commas. */
export function otherBuilds(): OtherBuild[] {
  const names = process.env.AGAINST?.split(',').filter(Boolean) ?? [];
  return names.map((name) => {
    const dist = existsSync(join(name, 'zihin.html')) ? name : buildCommit(name);
    const address = (path: string): string => pathToFileURL(join(dist, path)).href;
    return {
      name,
      page: address('zihin.html'),
      site: join(dist, 'web'),
      library: address('node/index.js'),
      cli: join(dist, 'node/cli.js'),
    };
  });
}
