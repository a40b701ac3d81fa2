import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect } from '@playwright/test';
import { CLI, test } from './command.ts';

const MANUAL = readFileSync(new URL('../docs/data-sets.md', import.meta.url), 'utf8');

test('the manual’s reward function grades replies over a pipe', ({ zihin }) => {
  test.skip(
    process.platform === 'win32' || !!spawnSync('python3', ['-V']).error,
    'This needs sh and Python.',
  );
  writeFileSync(`${zihin.folder}/zihin`, `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, {
    mode: 0o755,
  });
  const [, reward] = /```python\n(.*?)```/s.exec(MANUAL);
  const program = `${reward}
for reply in ["Six sevens.\\n<answer>6 \\u00d7 7 + 9</answer>", "<answer>51</answer>", "<think>6*7+9", None]:
    print(reward([6, 7, 9], 51, reply))
reward([0], 51, "")`;
  const env = { ...zihin.env, PATH: zihin.folder + delimiter + zihin.env.PATH };
  const run = spawnSync('python3', ['-c', program], { env, encoding: 'utf8', timeout: 30_000 });
  expect(run.stdout).toBe('1.0\n0.1\n0.0\n0.0\n');
  expect(run.stderr).toContain('JSONDecodeError');
});

test('the built command reads Parquet', ({ zihin }) => {
  const sample = new URL('../src/cli/puzzles/file/samples/replies.parquet', import.meta.url);
  writeFileSync(`${zihin.folder}/train`, readFileSync(sample));
  const { status, stderr } = zihin.run('check', '--file', 'train');
  expect([status, stderr]).toEqual([1, expect.stringContaining('1 of 3 correct')]);
});
