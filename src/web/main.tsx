import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/widgets.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followAppearance } from './appearance.ts';
import { followDay } from './daily/today.ts';
import { createHost } from './host.ts';
import { followAddress } from './route.ts';
import { workOffline } from './updates.ts';

const host = createHost();
followDay();
followAddress();
followAppearance(host);
render(<App host={host} />, document.getElementById('app') ?? document.body);
if (import.meta.env.MODE === 'site') workOffline(host.store);
