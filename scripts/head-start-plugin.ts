import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { IS_RECENT_ENOUGH, TARGETS } from './oldest-browsers.ts';

const ENTRY = resolve('src/games/numbers/view/worker/head-start.ts');

/** Puts the search's first script at the top of the page. docs/performance.md says what that gains. */
export function headStart(): Plugin {
  return {
    name: 'zihin-head-start',
    async transformIndexHtml(html, { server }) {
      const script = server
        ? `<script type="module" src="/@fs/${ENTRY}"></script>`
        : `<script>if (${IS_RECENT_ENOUGH}) ${await bundle()}</script>`;
      return html.replace('</title>', (title) => title + script);
    },
  };
}

async function bundle(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      write: false,
      target: TARGETS,
      modulePreload: false,
      rolldownOptions: { input: ENTRY, output: { format: 'iife', strict: true } },
    },
  })) as Rolldown.RolldownOutput;
  return `{${output[0].code}}`;
}
