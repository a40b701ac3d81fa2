import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatList, sortedByName } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { Page } from '../../ui/page.tsx';
import { Button } from '../../ui/widgets/button.tsx';
import { FileButton } from '../../ui/widgets/file-button.tsx';
import { NameButton } from '../../ui/widgets/name-button.tsx';
import { fromFiles } from '../import/sources.ts';
import { t } from '../messages/index.ts';
import { checkName, renameSet } from '../sets/edit.ts';
import { findPerson, type Person, type PictureSet, titleOf } from '../sets/picture-set.ts';
import type { PictureSets } from '../sets/picture-sets.ts';
import { ImportReport } from '../view/import-report.tsx';
import { PICTURE_TYPES, RemoveSet } from '../view/own-pictures.tsx';
import { Portrait } from '../view/portrait.tsx';
import { useDrops, useImporter } from '../view/use-importer.ts';
import { PersonDialog } from './person-dialog.tsx';

/** `doneAt` is the address to go back to. */
export function SetEditor({
  sets,
  set,
  doneAt,
}: {
  sets: PictureSets;
  set: PictureSet;
  doneAt: string;
}): VNode {
  const [opened, setOpened] = useState<string>();
  /** The nameless are asked about one after another, unless they have been passed over. */
  const [passed, setPassed] = useState<string[]>([]);
  const importer = useImporter(sets);
  useDrops((source) => importer.addDropped(set, source));

  const nameless = set.people.filter(({ name }) => name === '');
  const asked = nameless.find(({ id }) => !passed.includes(id));
  const person = findPerson(set, opened);
  // Once open, a dialog stays with its person, whatever another tab does to the rest.
  useLayoutEffect(() => void (person || setOpened(asked?.id)), [person, asked]);
  const close = (skipped: Person[]): void => {
    setOpened(undefined);
    setPassed([...passed, ...skipped.map(({ id }) => id)]);
  };
  const rename = (text: string): ReturnType<typeof checkName> => {
    const name = checkName(text);
    if (name.ok) void sets.edit(set.id, renameSet(set, name.value));
    return name;
  };

  return (
    <Page
      title={t().edit}
      class="recall-accent set-editor"
      tools={
        <a class="button primary" href={doneAt}>
          {t().done}
        </a>
      }
    >
      <div class="stack">
        <div class="row spread">
          <div class="set-title">
            <h2>
              <bdi>{titleOf(set)}</bdi>
            </h2>
            <p class="note">{t().size(set.people.length, set.pictures.length)}</p>
          </div>
          <div class="row">
            <NameButton label={t().renameSet} first={set.name} action={common().save} onName={rename} />
            <FileButton
              label={t().addPictures}
              accept={PICTURE_TYPES}
              take="files"
              onFiles={(files) => importer.addPictures(set.id, fromFiles(files))}
            />
          </div>
        </div>
        <ImportReport importer={importer} sets={sets} chosen={set.id} />
        {nameless.length > 0 && (
          <div class="card row spread">
            <p>{t().toName(nameless.length)}</p>
            <Button label={t().giveNames} onClick={() => setPassed([])} />
          </div>
        )}
        <ul class="plain-list people">
          {sortedByName(set.people).map((each, place) => (
            <li key={each.id}>
              <button type="button" onClick={() => setOpened(each.id)}>
                <Portrait place={place} source={each.pictures[0]?.data} />
                <bdi>{each.name || t().nameless}</bdi>{' '}
                {each.pictures.length !== 1 && (
                  <span class="note">{t().pictureCount(each.pictures.length)}</span>
                )}{' '}
                {each.otherNames.length > 0 && (
                  <span class="note bad">{t().otherNames(formatList(each.otherNames))}</span>
                )}{' '}
                {each.note && <span class="note">{each.note}</span>}
              </button>
            </li>
          ))}
        </ul>
        <div class="button-grid">
          <FileButton
            label={t().updateFromFolder}
            take="folder"
            onFiles={(files) => importer.addFolder(fromFiles(files), set.id)}
          />
          <RemoveSet sets={sets} set={set} onRemoved={() => location.replace(doneAt)} />
        </div>
      </div>
      {person && (
        <PersonDialog
          key={opened}
          sets={sets}
          set={set}
          person={person}
          onDone={() => close([])}
          onSkip={() => close([person])}
          onClose={() => close(nameless)}
        />
      )}
    </Page>
  );
}
