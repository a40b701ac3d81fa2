// With both its halves loaded, PDF.js starts no worker of its own.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import { getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { PICTURE_LIMITS } from '../../sets/picture-set.ts';
import { FILE_LIMITS } from '../limits.ts';

/** PDF.js tells of what it leaves out only by a warning, and carries on. */
export type OpenPdf = { document: PDFDocumentProxy; leftOut: { hugePicture: boolean; text: boolean } };

/**
 * PDF.js decodes all of a page's JPEGs at once, and in slow JavaScript unless it finds an `ImageDecoder`. This one
 * hands the bytes back, so that the browser can decode them one at a time, and only if they are wanted.
 */
class JpegKeeper {
  static isTypeSupported = async (type: string): Promise<boolean> => type === 'image/jpeg';
  constructor(private readonly jpeg: { data: Uint8Array }) {}
  decode = async () => ({ image: new Uint8Array(this.jpeg.data).buffer });
  close(): void {}
}

/** Takes over `ImageDecoder` and `console.warn`, so it needs a thread to itself. */
export async function openPdf(
  data: Uint8Array,
): Promise<Result<OpenPdf, 'password' | 'damaged' | 'tooManyPages'>> {
  const leftOut = { hugePicture: false, text: false };
  Object.assign(globalThis, { ImageDecoder: JpegKeeper });
  console.warn = (warning: unknown) => {
    leftOut.hugePicture ||= /exceeded maximum allowed size/.test(String(warning));
    leftOut.text ||= /cMapUrl/.test(String(warning));
  };
  try {
    const document = await getDocument({
      data,
      maxImageSize: PICTURE_LIMITS.megapixels * 1e6,
      isImageDecoderSupported: true,
      isOffscreenCanvasSupported: false,
      isEvalSupported: false,
      disableFontFace: true,
      useWasm: false,
    }).promise;
    return document.numPages > FILE_LIMITS.pages ? refuse('tooManyPages') : ok({ document, leftOut });
  } catch (error) {
    return refuse(error instanceof Error && error.name === 'PasswordException' ? 'password' : 'damaged');
  }
}
