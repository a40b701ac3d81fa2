import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import semver from 'semver';
import { afterEach, beforeEach, expect, test } from 'vitest';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'zihin-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Runs the installer as if under another Node, with an npm that only says that it was called. */
function install(node) {
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ engines }));
  writeFileSync(join(folder, 'package-lock.json'), '{"packages":{}}');
  writeFileSync(join(folder, 'npm'), '#!/bin/sh\nmkdir -p node_modules; echo npm ran', { mode: 0o755 });
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${node}"})`;
  const env = { PATH: folder + delimiter + process.env.PATH };
  return spawnSync(process.execPath, ['--import', pretend, resolve('scripts/install.js')], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
}

test('every Node that `engines` allows suits every dependency', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const unsuited = Object.entries(packages).filter(
    ([, needs]) => !semver.subset(engines.node, needs.engines?.node ?? '*'),
  );
  expect(unsuited.map(([path]) => path)).toEqual([]);
});

test.each(['20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.13.0', '23.11.0', '24.0.0', '26.1.0'])(
  'Node %s is installed for, or refused in one line',
  (node) => {
    const refusal = {
      status: 1,
      stderr: expect.stringMatching(new RegExp(`^Zihin needs Node 20.19 .* this is Node ${node}\\. .*\\n$`)),
    };
    expect(install(node)).toMatchObject(semver.satisfies(node, engines.node) ? { status: 0 } : refusal);
  },
);

test('a changed Node installs again, and the same one does not', () => {
  expect(['22.13.0', '22.13.0', '24.0.0'].map((node) => install(node).stderr.includes('npm ran'))).toEqual([
    true,
    false,
    true,
  ]);
});

test('a checkout made with core.autocrlf has the line ends that the formatter wants', () => {
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, stdio: 'ignore' });
  cpSync('.gitattributes', join(folder, '.gitattributes'));
  writeFileSync(join(folder, 'a.ts'), 'a\n');
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=out/');
  expect(readFileSync(join(folder, 'out/a.ts'), 'utf8')).toBe('a\n');
});

test('the Pages workflow uses no action from before Node 24', () => {
  const firstOn24 = { checkout: 5, 'setup-node': 5, 'upload-pages-artifact': 5, 'deploy-pages': 5 };
  const used = [...readFileSync('.github/workflows/pages.yml', 'utf8').matchAll(/actions\/([\w-]+)@v(\d+)/g)];
  expect(used.map(([, action, major]) => Number(major) >= firstOn24[action])).toEqual([
    true,
    true,
    true,
    true,
  ]);
});
