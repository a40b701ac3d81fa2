import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { byFinish, type Finished, type Round } from '../../core/round.ts';
import { parseJson, type StorageProblem } from '../../core/store.ts';
import type { Archive } from '../../data/archive.ts';
import { isFinishedRound, whyUnread } from '../../games/index.ts';
import { type Pack, packSchema } from '../../pictures/picture-set.ts';

const NEWLINE = 0x0a;

/** Rounds and packs as JSON Lines. Files are only ever appended to, so two writers lose nothing. */
export class FileArchive implements Archive {
  private readonly roundsPath: string;
  private readonly packsPath: string;

  constructor(
    folder: string,
    private readonly report: (problem: StorageProblem) => void,
  ) {
    this.roundsPath = join(folder, 'history.jsonl');
    this.packsPath = join(folder, 'packs.jsonl');
  }

  async read(): Promise<{ rounds: Finished<Round>[]; unread: unknown[] }> {
    const { records, unread } = await this.readLines(this.roundsPath, isFinishedRound);
    return { rounds: records.sort(byFinish), unread };
  }

  /** For a round known to be new: the history need not be read, and the line is written before this returns. */
  append(round: Finished<Round>): void {
    appendLines(this.roundsPath, [round]);
  }

  async add(rounds: readonly Finished<Round>[]): Promise<number> {
    const known = new Set((await this.read()).rounds.map(({ id }) => id));
    const fresh = rounds.filter(({ id }) => !known.has(id) && known.add(id));
    appendLines(this.roundsPath, fresh);
    return fresh.length;
  }

  async packs(): Promise<Pack[]> {
    const { records } = await this.readLines(this.packsPath, (value) => v.is(packSchema, value));
    return records.sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  async addPack(pack: Pack): Promise<void> {
    if (!(await this.packs()).some(({ id }) => id === pack.id)) appendLines(this.packsPath, [pack]);
  }

  private async readLines<Item extends { id: string }>(
    path: string,
    isItem: (value: unknown) => value is Item,
  ): Promise<{ records: Item[]; unread: unknown[] }> {
    const records = new Map<string, Item>();
    const unread: unknown[] = [];
    for await (const line of existsSync(path) ? createInterface(createReadStream(path)) : []) {
      if (line.trim() === '') continue;
      const value = parseJson(line.trim());
      if (!isItem(value)) {
        unread.push(value ?? line);
        this.report(whyUnread(value));
      } else if (!records.has(value.id)) records.set(value.id, value);
    }
    return { records: [...records.values()], unread };
  }
}

function appendLines(path: string, records: readonly unknown[]): void {
  if (records.length === 0) return;
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'a+');
  try {
    const { size } = fstatSync(file);
    const last = Buffer.of(NEWLINE);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    // A half-written last line is closed first, so that it cannot spoil the next.
    const lead = last[0] === NEWLINE ? '' : '\n';
    appendFileSync(file, lead + records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  } finally {
    closeSync(file);
  }
}
