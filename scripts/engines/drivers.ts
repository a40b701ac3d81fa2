import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram, launchOptions } from '../browser.ts';

/** A browser with one page open. `run` evaluates an expression there and awaits it. */
export type Driver = {
  version: string;
  run(source: string): Promise<unknown>;
  reload(): Promise<unknown>;
  close(): Promise<unknown>;
};

function need(what: string, ...names: string[]): string {
  const path = findProgram(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${what}`);
  return path;
}

export async function openChromium(url: string): Promise<Driver> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await page.goto(url);
  return {
    version: browser.version(),
    run: (source) => page.evaluate(source),
    reload: () => page.reload(),
    close: () => browser.close(),
  };
}

export async function openFirefox(url: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: need('firefox-esr', 'firefox', 'firefox-esr'),
  });
  const page = await browser.newPage();
  await page.goto(url);
  return {
    version: await browser.version(),
    run: (source) => page.evaluate(source),
    reload: () => page.reload(),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a virtual display, and is driven by plain WebDriver. */
export async function openWebKit(url: string): Promise<Driver> {
  const port = await freePort();
  const command = ['--auto-servernum', need('webkit2gtk-driver', 'WebKitWebDriver'), `--port=${port}`];
  const server = spawn(need('xvfb xauth', 'xvfb-run'), command, { detached: true, stdio: 'ignore' });
  const stop = (): unknown => server.pid && process.kill(-server.pid);
  const send = async <Value>(method: string, path: string, body?: unknown): Promise<Value> => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.message}`);
    return value;
  };
  try {
    for (let attempt = 0; attempt < 50 && !(await send('GET', '/status').catch(() => false)); attempt++)
      await setTimeout(200);
    type Session = { sessionId: string; capabilities: { browserVersion: string } };
    const { sessionId, capabilities } = await send<Session>('POST', '/session', { capabilities: {} });
    await send('POST', `/session/${sessionId}/url`, { url });
    return {
      version: capabilities.browserVersion,
      run: (source) =>
        send('POST', `/session/${sessionId}/execute/sync`, { script: `return ${source}`, args: [] }),
      reload: () => send('POST', `/session/${sessionId}/refresh`, {}),
      close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
