import { expect } from 'vitest';
import { exportBackup } from '../storage/backup/export.ts';
import { mergeBackup } from '../storage/backup/merge.ts';
import { recognise, seated } from '../storage/backup/players.ts';
import { readBackup } from '../storage/backup/read.ts';
import { memoryStorage, testBackends } from '../storage/player.testkit.ts';
import { openDevice, ROUND_FORMATS } from './stored.ts';

export function testShell(storage = memoryStorage(), formats = ROUND_FORMATS) {
  return { storage, ...openDevice(testBackends(formats, storage), storage.sets)('first') };
}

/** The file that an export writes, parsed. */
export async function exported(shell) {
  const { value } = await exportBackup(shell);
  return JSON.parse([...value.chunks].join(''));
}

/** `answer` gives the seat of a player about whom Zihin asks, or nothing for someone new. */
export async function imported(
  shell,
  file,
  answer = (guest) => expect.unreachable(`Asked about ${guest.name}`),
) {
  const text = JSON.stringify(file);
  const { value: backup } = await readBackup(shell, { size: text.length, text: () => [text] });
  const guests = await recognise(shell, backup);
  if (!guests) return { stopped: true, rounds: { added: 0 } };
  const answered = guests.map((guest) =>
    guest.candidates.length > 0 ? seated(guest, answer(guest)) : guest,
  );
  return mergeBackup(shell, backup, answered);
}

/** What an export gives of an older backup that was imported on a clean device. */
export const upToDate = (file) => ({ ...file, version: 3, id: file.id ?? expect.any(String) });
