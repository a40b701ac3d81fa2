import { execSync } from 'node:child_process';
import { findChromium, findProgram } from './browser.ts';

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && findProgram(['apt-get']);
  const command = canUseApt
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends chromium fonts-dejavu-core'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit' });
}
