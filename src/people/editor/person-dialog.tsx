import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sameName } from '../../core/text.ts';
import { formatList } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { ConfirmButton } from '../../ui/widgets/confirm-button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { FileButton } from '../../ui/widgets/file-button.tsx';
import { Problem } from '../../ui/widgets/problem.tsx';
import { TextField } from '../../ui/widgets/text-field.tsx';
import { fromFiles } from '../import/sources.ts';
import { t } from '../messages/index.ts';
import {
  checkName,
  giveToStranger,
  joinPeople,
  NOTE_LENGTH,
  pictureOf,
  removePerson,
  removePictures,
  sizeProblem,
  write,
} from '../sets/edit.ts';
import type { Person, PictureSet } from '../sets/picture-set.ts';
import type { PictureSets } from '../sets/picture-sets.ts';
import type { Change, Picture } from '../sets/record.ts';
import { applied } from '../sets/unite.ts';
import { ImportReport } from '../view/import-report.tsx';
import { PICTURE_TYPES } from '../view/own-pictures.tsx';
import { Portrait } from '../view/portrait.tsx';
import { useImporter } from '../view/use-importer.ts';

type Props = {
  sets: PictureSets;
  set: PictureSet;
  person: Person;
  onDone(): void;
  onSkip(): void;
  onClose(): void;
};

/** Saves only what was changed in it, and nothing until then. */
export function PersonDialog({ sets, set, person, onDone, onSkip, onClose }: Props): VNode {
  const [before] = useState(person);
  const [name, setName] = useState(before.name);
  const [note, setNote] = useState(before.note);
  const [added, setAdded] = useState<Picture[]>([]);
  const [takenOut, setTakenOut] = useState<{ id: string; change: Change }[]>([]);
  const [problem, setProblem] = useState<string>();
  const [namesakes, setNamesakes] = useState<Person[]>([]);
  const importer = useImporter(sets);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    // A phone's keyboard would cover the pictures of somebody who was only opened for a look.
    if (before.name === '' || matchMedia('(pointer: fine)').matches)
      form.current?.querySelector<HTMLElement>('[type=text]')?.focus();
  }, []);

  const pictures = [...person.pictures, ...added].filter(({ id }) => !takenOut.some((out) => out.id === id));
  const takeOut = ({ id }: Picture, change: Change): void => setTakenOut([...takenOut, { id, change }]);
  const checked = checkName(name);
  const newName = checked.ok ? checked.value : '';
  const keep = (...changes: Change[]): void => {
    const why = sizeProblem(applied(set, ...changes), set);
    setProblem(why);
    setNamesakes([]);
    if (why) return;
    void sets.edit(set.id, ...changes);
    onDone();
  };
  /** `known` is who they turn out to be. */
  const save = (known?: Person): void => {
    const isRenamed = newName !== before.name || before.otherNames.length > 0;
    keep(
      known ? joinPeople(set, before, known) : isRenamed ? write(set, before, 'name', newName) : {},
      note.trim() === before.note ? {} : write(set, before, 'note', note.trim()),
      { pictures: added },
      ...takenOut.map(({ change }) => change),
    );
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const others = set.people.filter((other) => other !== person && sameName(other.name, name));
    if (!checked.ok) setProblem(checked.reason);
    else if (others.length > 0 && !sameName(before.name, name)) setNamesakes(others);
    else save();
  };
  const add = async (files: File[]): Promise<void> => {
    const read = await importer.readNew([...set.pictures, ...added], fromFiles(files));
    setAdded((earlier) => [...earlier, ...read.map((file) => pictureOf(set, person, file))]);
  };

  return (
    <Dialog title={before.name || t().whoIsThis} onClose={onClose}>
      <form class="stack person-form" onSubmit={submit} ref={form}>
        <ul class="plain-list row centred own-portraits">
          {pictures.map((picture, index) => (
            <li key={picture.id}>
              <Portrait source={picture.data} alt={t().picture(index + 1)} />
              {pictures.length > 1 && (
                <>
                  <Button
                    look="quiet"
                    label={t().someoneElse}
                    onClick={() => takeOut(picture, giveToStranger(picture))}
                  />
                  <Button
                    look="quiet danger"
                    label={t().removePicture}
                    onClick={() => takeOut(picture, removePictures([picture]))}
                  />
                </>
              )}
            </li>
          ))}
        </ul>
        <TextField label={common().name} value={name} onText={setName} />
        {before.otherNames.length > 0 && (
          <p class="note bad">{t().otherNames(formatList(before.otherNames))}</p>
        )}
        <TextField
          label={t().note}
          value={note}
          placeholder={t().noteExample}
          maxLength={NOTE_LENGTH}
          onText={setNote}
        />
        <Problem text={problem} />
        <ImportReport importer={importer} sets={sets} />
        <div class="button-grid">
          <FileButton label={t().addPictures} accept={PICTURE_TYPES} take="files" onFiles={add} />
          <ConfirmButton
            label={t().removePerson}
            consequence={t().removePersonNote(before.name || t().nameless)}
            onConfirm={() => keep(removePerson(person), removePictures(person.pictures))}
          />
          <Button label={before.name ? common().cancel : t().skip} onClick={before.name ? onClose : onSkip} />
          <Button look="primary" label={common().save} type="submit" disabled={importer.busy} />
        </div>
      </form>
      {namesakes.length > 0 && (
        <Dialog title={newName} onClose={() => setNamesakes([])}>
          <p>{t().namesake(newName)}</p>
          <ul class="plain-list row centred own-portraits">
            {[person, ...namesakes].map((each) => (
              <li key={each.id}>
                <Portrait source={each.pictures[0]?.data} />
                <Button
                  label={each === person ? t().otherPerson : t().samePerson}
                  onClick={() => save(each === person ? undefined : each)}
                />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </Dialog>
  );
}
