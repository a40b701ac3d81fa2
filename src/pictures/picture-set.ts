import * as v from 'valibot';
import { defineFormat } from '../storage/format.ts';

export const SET_SIZE = { min: 2, max: 200 };
export const MAX_PICTURE_MB = 25;

/** A picture is kept as a data address of a bitmap, which can neither run code nor reach the network. */
const pictureSchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  data: v.pipe(v.string(), v.regex(/^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/)),
});

const schema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  name: v.string(),
  pictures: v.pipe(v.array(pictureSchema), v.minLength(SET_SIZE.min), v.maxLength(SET_SIZE.max)),
});

export type PictureSet = v.InferOutput<typeof schema>;
export const pictureSetFormat = defineFormat({ version: 1, schema, unmarked: true });

/** What `zihin --pictures` serves at `pictures.json`. Each file is at `pictures/<name>`. */
export type FolderListing = { name: string; files: { name: string; size: number; modified: number }[] };

export function isPictureName(fileName: string): boolean {
  return /^[^.].*\.(png|jpe?g|webp|gif)$/is.test(fileName);
}

/** Files that systems leave in folders unasked. */
export function isStrayName(fileName: string): boolean {
  return /^(\..*|thumbs\.db|desktop\.ini)$/is.test(fileName);
}
