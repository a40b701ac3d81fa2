import { build, type Plugin, type Rolldown } from 'vite';

/** Puts `src/web/search/main.ts` into the page as a classic script of its own, ahead of the app's module. */
export function searchScript(): Plugin {
  return {
    name: 'zihin-search-script',
    async transformIndexHtml(html, { server }) {
      const script = server
        ? '<script type="module" src="/search/main.ts"></script>'
        : `<script>${await bundle()}</script>`;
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
      modulePreload: false,
      rolldownOptions: {
        input: 'src/games/numbers/view/search/main.ts',
        output: { format: 'iife', strict: true },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
