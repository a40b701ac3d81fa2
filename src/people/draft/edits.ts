// What the player can do to a draft. Rows and photos are named by their keys.
import { idOf } from '../../core/random.ts';
import type { Box } from '../import/boxes.ts';
import type { Oval } from '../oval.ts';
import { nameInFile, withoutFolders } from '../sets/file-names.ts';
import {
  type Draft,
  type Incoming,
  isLeaving,
  nameKey,
  nextKey,
  type Photo,
  photoOf,
  placeIn,
  type Row,
  rowOf,
  type Sheet,
  shownPhotos,
} from './draft.ts';
import { questionOf, questionOfName, questionOnRenaming, settledByName } from './questions.ts';

export type Edit = (draft: Draft) => Draft;

export function changeRow(key: number, change: (row: Row, draft: Draft) => Row | Row[]): Edit {
  return (draft) => ({
    ...draft,
    rows: draft.rows.flatMap((row) => (row.key === key ? change(row, draft) : row)),
  });
}

function changePhoto(key: number, change: Partial<Photo>): Edit {
  const has = (photo: Photo): boolean => photo.key === key;
  const changed = (photo: Photo): Photo => (has(photo) ? { ...photo, ...change } : photo);
  return (draft) => ({
    ...draft,
    rows: draft.rows.map((row) => (row.photos.some(has) ? { ...row, photos: row.photos.map(changed) } : row)),
  });
}

export function rename(key: number, name: string): Edit {
  return changeRow(key, (row, draft) => {
    const others = draft.rows.filter((other) => other !== row);
    const question = questionOnRenaming(draft, row, name, others);
    // A listed name whose spelling is mended still shifts with the list.
    const namedBy = row.namedBy === 'order' && areAkin(name, row.name) ? 'order' : 'player';
    return { ...row, name, namedBy, question };
  });
}

function areAkin(a: string, b: string): boolean {
  const [starts = [], others = []] = [a, b].map((name) =>
    nameKey(name)
      .match(/(?:^| )\S{2,3}/g)
      ?.map((start) => start.trim()),
  );
  return starts.some((start) => others.includes(start));
}

/** They are nobody else in the set, but may be one who was removed from it. */
export function settle(key: number, returned?: string): Edit {
  return changeRow(key, (row) => ({ ...row, question: undefined, returned: returned ?? row.returned }));
}

/** One row turns out to be another. Between them they keep every picture and note, and the other's name. */
export function join(key: number, knownKey: number): Edit {
  return (draft) => {
    const row = draft.rows.find((each) => each.key === key);
    const known = draft.rows.find((each) => each.key === knownKey);
    if (!row || !known) return draft;
    const joined: Row = {
      ...known,
      ...(known.name === '' && { name: row.name, namedBy: row.namedBy }),
      people: [...known.people, ...row.people],
      note: [...new Set([known.note, row.note])].filter(Boolean).join('; '),
      photos: [...row.photos, ...known.photos],
      isRemoved: false,
    };
    const rows = draft.rows.filter((each) => each !== known).map((each) => (each === row ? joined : each));
    return { ...draft, rows: rows.map((each) => pointedAt(each, key, knownKey)) };
  };
}

export function settleByName(draft: Draft): Draft {
  return settledByName(draft).reduce((settled, { key, question }) => {
    const [known] = question?.likely ?? [];
    return (known === undefined ? settle(key) : join(key, known))(settled);
  }, draft);
}

/** Each of its photos is somebody else. */
export function scatter(key: number): Edit {
  return changeRow(key, (row, draft) =>
    row.photos.map((photo) => {
      const name = nameInFile(withoutFolders(photo.source ?? ''), false);
      const own = rowOf([{ ...photo, name }], name);
      const others = draft.rows.filter((other) => other !== row);
      return { ...own, question: questionOfName(draft, own, name, others) };
    }),
  );
}

/** A photo is somebody else's. One that has just come keeps the name that it came with. */
export function part(key: number, photo: Photo): Edit {
  return changeRow(key, (row) => {
    const name = photo.kept ? '' : photo.name;
    const rest = { ...row, photos: row.photos.filter((each) => each.key !== photo.key) };
    return [rest, rowOf([{ ...photo, name }], name)];
  });
}

export function remove(key: number): Edit {
  return (draft) => {
    // The list's name may have been meant for the next face, so it is still shown.
    const listed = draft.rows.filter((row) => row.key === key && row.namedBy === 'order' && row.name !== '');
    const unpictured = [...draft.unpictured, ...listed.map(({ name }) => name)];
    return changeRow(key, (row) => (row.people.length > 0 ? { ...row, isRemoved: true } : []))({
      ...draft,
      unpictured,
    });
  };
}

/** Somebody who was to leave stays. Photos that their folder has lost no longer belong to it. */
export function keep(key: number): Edit {
  return changeRow(key, (row) => {
    const back = { ...row, isRemoved: false };
    const restored = (photo: Photo): Photo =>
      photo.gone === 'missing' ? { ...photo, gone: undefined, isLoose: true } : photo;
    return isLeaving(back) ? { ...back, photos: row.photos.map(restored) } : back;
  });
}

export function addPhotos(key: number, files: Incoming[]): Edit {
  return changeRow(key, (row) => ({
    ...row,
    photos: [...row.photos, ...files.map((file) => ({ ...photoOf(file, row.name), isLoose: true }))],
  }));
}

export function crop(photo: Photo, sheet: Sheet, box: Box): Edit {
  return changePhoto(photo.key, { data: sheet.cut(box), from: { sheet, box }, oval: undefined });
}

export function placeOval(photo: Photo, oval: Oval): Edit {
  return changePhoto(photo.key, { oval });
}

/** The part of a sheet as a picture that has yet to be named. `number` tells it from the others. */
export function pieceOf(sheet: Sheet, box: Box, number: number): Incoming {
  return {
    source: placeIn(sheet.title, number),
    digest: idOf(JSON.stringify([sheet.digest, box, number])),
    data: sheet.cut(box),
    origin: sheet.title,
    told: '',
    from: { sheet, box },
  };
}

/** What has been cut from a sheet, in the order of the rows. */
export function piecesOf({ rows }: Draft, sheet: Sheet): { row: Row; photo: Photo; box: Box }[] {
  return rows.flatMap((row) =>
    (isLeaving(row) ? [] : shownPhotos(row)).flatMap((photo) =>
      photo.from?.sheet === sheet ? { row, photo, box: photo.from.box } : [],
    ),
  );
}

/** A list fills names in the order of the rows: that of the taps on a group photo, and of reading on a grid. */
export function addBox(sheet: Sheet, box: Box, key = nextKey()): Edit {
  return (draft) => {
    const pieces = piecesOf(draft, sheet);
    const comesAfter = (other: Box): boolean =>
      Math.abs(other.y - box.y) < box.height / 2 ? other.x > box.x : other.y > box.y;
    const next = sheet.isGrid ? pieces.find((piece) => comesAfter(piece.box)) : undefined;
    const last = draft.rows.findIndex(({ key }) => key === pieces.at(-1)?.row.key);
    const rows = [...draft.rows];
    const row = rowOf([{ ...photoOf(pieceOf(sheet, box, key), ''), key }], '');
    const namedBy = pieces.some((piece) => piece.row.namedBy === 'order') ? 'order' : undefined;
    rows.splice(next ? rows.indexOf(next.row) : last + 1, 0, { ...row, namedBy });
    // Their places keep them in this order once they are saved.
    return piecesOf({ ...draft, rows }, sheet).reduce(
      (now, { photo }, index) => changePhoto(photo.key, { source: placeIn(sheet.title, index + 1) })(now),
      { ...draft, rows },
    );
  };
}

/** A row's last photo takes the row with it. */
export function removePhoto(row: Row, photo: Photo): Edit {
  return shownPhotos(row).length > 1 ? changePhoto(photo.key, { gone: 'removed' }) : remove(row.key);
}

/** The row with its question about one row turned to another. */
function pointedAt(row: Row, from: number, to: number): Row {
  if (!row.question?.likely.includes(from)) return row;
  const likely = new Set(row.question.likely.map((key) => (key === from ? to : key)));
  return {
    ...row,
    question: questionOf({ ...row.question, likely: [...likely].filter((key) => key !== row.key) }),
  };
}

/** Makes the pictures that were offered as an update a set of their own, with what has been typed about them. */
export function setApart(draft: Draft): Draft {
  const apart = draft.apart?.() ?? draft;
  const rows = apart.rows.map((row) => {
    const was = draft.rows.find(({ photos }) =>
      photos.some(({ digest }) => digest === row.photos[0]?.digest),
    );
    return was?.namedBy
      ? { ...row, name: was.name, namedBy: was.namedBy, note: was.note }
      : { ...row, note: was?.note ?? '' };
  });
  return {
    ...apart,
    rows,
    spare: draft.spare,
    title: draft.title === draft.set.name ? apart.title : draft.title,
  };
}
