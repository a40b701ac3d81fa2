import { type PageViewport, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextContent, TextItem } from 'pdfjs-dist/types/src/display/api.d.ts';
import type { Matrix } from './matrix.ts';
import type { Run } from './pairing/boxes.ts';

/** The share of a line's height that is above its baseline. */
const ASCENT = 0.8;

/** Each is followed by the character that it looks like. Unicode's own normal forms leave these as they are. */
const RADICALS =
  '⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻨麦⻩黄⻬齐⻮齿⻰龙';

/** The page, turned so that most of its text is upright, and that text. */
export async function textOn(page: PDFPageProxy): Promise<{ viewport: PageViewport; runs: Run[] }> {
  const items = await itemsOn(page);
  const views = [0, 90, 180, 270].map((turn) => {
    const viewport = page.getViewport({ scale: 1, rotation: page.rotate + turn });
    return { viewport, runs: items.flatMap((item) => uprightRun(item, viewport, page.pageNumber) ?? []) };
  });
  return views.reduce((best, view) => (view.runs.length > best.runs.length ? view : best));
}

/** `getTextContent` iterates over a stream, which our oldest browsers cannot. */
async function itemsOn(page: PDFPageProxy): Promise<TextItem[]> {
  const reader: ReadableStreamDefaultReader<TextContent> = page.streamTextContent().getReader();
  const items: TextItem[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read())
    for (const item of read.value.items) if ('str' in item && item.str.trim()) items.push(item);
  return items;
}

function uprightRun(item: TextItem, viewport: PageViewport, page: number): Run | undefined {
  const [across, slope, , down, left, baseline] = Util.transform(
    viewport.transform,
    item.transform,
  ) as Matrix;
  if (Math.abs(slope) >= across / 10) return undefined;
  const size = Math.abs(down);
  const top = baseline - ASCENT * size;

  return { text: lettersOf(item.str), page, left, top, right: left + item.width, bottom: top + size };
}

/** Fonts give ligatures and Chinese radicals in place of the letters that they look like. */
function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Radical}/gu, (radical) => RADICALS.split(radical)[1]?.[0] ?? radical);
}
