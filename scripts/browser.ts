import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

export function findProgram(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The browser named by `CHROMIUM`, else one on `PATH`, else Playwright's if it is installed. */
export function findChromium(): string | undefined {
  const named = process.env.CHROMIUM;
  if (!named) return findProgram(NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
  const found = existsSync(named) ? named : findProgram([named]);
  if (!found) throw new Error(`CHROMIUM names ${named}, which does not exist.`);
  return found;
}

/** Parts of the browser itself that would load in every new window, or call home. */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
  'MediaRouter',
  'DialMediaRouteProvider',
  'GlobalMediaControls',
  'LensOverlay',
  'OptimizationHints',
  'Translate',
  'HttpsUpgrades',
  'PaintHolding',
  'SpareRendererForSitePerProcess',
];

/** A name for this machine that, unlike localhost, is not a secure context. */
export const CLASSROOM_HOST = 'classroom.test';

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`,
      `--disable-features=${UNWANTED_FEATURES}`,
    ],
  };
}
