import { fileURLToPath } from 'node:url';
import { deflateSync, inflateSync } from 'node:zlib';
import { normalizePath, type Plugin } from 'vite';
import { ENCODINGS } from '../src/people/lists/encodings.ts';

const ENTRY = normalizePath(fileURLToPath(import.meta.resolve('jschardet')));
const DATA = /(?<=const data = ")[^"]+/;

// The layout of its data, from build/models/_format.js in the package.
const MAGIC = 'CMD2';
const TABLE_BYTES = 65_536;
const NORM_BYTES = 8;
const NORMS_HEADER_BYTES = 36;

/** jschardet's models of hundreds of encodings and languages are a megabyte, which every visitor would store. */
export function detector(): Plugin {
  const inPackage = (path: string): string => ENTRY.replace(/index\.js$/, path);
  const [modelsFile, normsFile] = [inPackage('models/models.bin.js'), inPackage('models/langnorm.bin.js')];
  return {
    name: 'zihin-detector',
    enforce: 'pre',
    resolveId: (id) => (id === 'jschardet' ? ENTRY : undefined),
    async transform(source, id) {
      if (id === inPackage('runtime/decompress.js'))
        return "export { unzlibSync as decompress } from 'fflate';";
      if (id !== modelsFile && id !== normsFile) return undefined;
      const kept = wantedIn(inflateSync(dataIn(await this.fs.readFile(modelsFile, { encoding: 'utf8' }))));
      const data =
        id === modelsFile ? deflateSync(modelsOf(kept), { level: 9 }) : normsOf(dataIn(source), kept);
      return source.replace(DATA, data.toString('base64'));
    },
  };
}

type Model = { place: number; heading: Buffer; table: Buffer };

function dataIn(source: string): Buffer {
  return Buffer.from(DATA.exec(source)?.[0] ?? '', 'base64');
}

/** UTF-8 is known by its validity, and its models only tell the language. */
function wantedIn(models: Buffer): Model[] {
  if (models.toString('latin1', 0, 4) !== MAGIC)
    throw new Error('jschardet has changed the format of its models.');
  const wanted = Object.values(ENCODINGS)
    .flat()
    .filter((encoding) => encoding !== 'utf-8');
  const count = models.readUInt32BE(4);
  const kept: Model[] = [];
  for (let [place, at] = [0, 8]; place < count; place++) {
    const nameEnd = at + 4 + models.readUInt32BE(at);
    const [, encoding = ''] = models.toString('utf8', at + 4, nameEnd).split('/');
    const table = models.subarray((place - count) * TABLE_BYTES).subarray(0, TABLE_BYTES);
    if (wanted.includes(encoding))
      kept.push({ place, heading: models.subarray(at, nameEnd + NORM_BYTES), table });
    at = nameEnd + NORM_BYTES;
  }
  return kept;
}

function modelsOf(kept: Model[]): Buffer {
  const count = Buffer.alloc(4);
  count.writeUInt32BE(kept.length);
  const [headings, tables] = [kept.map(({ heading }) => heading), kept.map(({ table }) => table)];
  return Buffer.concat([Buffer.from(MAGIC), count, ...headings, ...tables]);
}

function normsOf(norms: Buffer, kept: Model[]): Buffer {
  const normOf = ({ place }: Model): Buffer =>
    norms.subarray(NORMS_HEADER_BYTES + place * NORM_BYTES).subarray(0, NORM_BYTES);
  return Buffer.concat([norms.subarray(0, NORMS_HEADER_BYTES), ...kept.map(normOf)]);
}
