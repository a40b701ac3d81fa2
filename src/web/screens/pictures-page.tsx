import type { VNode } from 'preact';
import type { PageProps } from '../../games/web-game.ts';
import { SetEditor } from '../../people/editor/set-editor.tsx';
import { t as pictures } from '../../people/messages/index.ts';
import { BadLink } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t } from '../messages/index.ts';

/** The editor of a picture set, whichever game it was reached from. */
export function PicturesPage({ shell: { pictureSets }, params }: PageProps): VNode | null {
  const loaded = useLoaded(() => pictureSets.load().then(() => true), []);
  const set = pictureSets.all.value.find(({ id }) => id === params.get('set'));
  if (!loaded) return null;
  if (!set) return <BadLink text={pictures().noSuchSet} href="#/" action={t().home} />;
  return <SetEditor sets={pictureSets} set={set} doneAt={`#/${params.get('from') ?? ''}`} />;
}
