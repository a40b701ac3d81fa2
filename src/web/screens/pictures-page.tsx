import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PageProps } from '../../games/web-game.ts';
import { WhoIsWho } from '../../people/editor/who-is-who.tsx';
import { t as pictures } from '../../people/messages/index.ts';
import { useImporter } from '../../people/view/use-importer.ts';
import { BadLink } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t } from '../messages/index.ts';

/** Who is who for a set that is there, whichever game it was reached from. */
export function PicturesPage({ shell: { pictureSets }, params }: PageProps): VNode | null {
  const leave = (): void => location.replace(`#/${params.get('from') ?? ''}`);
  const importer = useImporter(pictureSets, leave);
  const { editor } = importer;
  const set = useLoaded(async () => {
    await pictureSets.load();
    return pictureSets.find(params.get('set') ?? '') ?? false;
  }, []);
  useLayoutEffect(() => {
    if (set) editor.open(set);
    return () => void (editor.isChanged || editor.close());
  }, [set]);
  if (set === false && !editor.isChanged)
    return <BadLink text={pictures().noSuchSet} href="#/" action={t().home} />;
  return <WhoIsWho importer={importer} onLeave={leave} />;
}
