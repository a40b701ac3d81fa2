import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/widgets.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followAppearance } from './appearance.ts';
import { createHost } from './host.ts';
import { followAddress } from './route.ts';
import { followDay } from './today.ts';
import { workOffline } from './updates.ts';

const host = createHost();
followDay();
followAddress();
followAppearance(host);
render(<App host={host} />, document.getElementById('app') ?? document.body);
if (import.meta.env.MODE === 'site') workOffline(host.store);
