import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { makePortraits } from './portraits.ts';

/** `face` is a data address. */
export type Pupil = { given: string; family: string; face?: string };

const GIVEN = 'Nora Owen Defne Emir Rosa Linh Ivo Lena Çağla Tomás Priya Kofi Mei Anders Yusuf'.split(' ');
const FAMILY =
  'Hale Webb Aksoy Tunç O’Neil Nguyễn Brandt Marsh Işık Ferreira Rao Mensah Lindqvist Demir'.split(' ');

export const nameOf = ({ given, family }: Pupil): string => `${given} ${family}`;

/** Up to 210, all with different names. `recognise` gives each one's place in the list. */
export async function makePupils(page: Page, count: number): Promise<Pupil[]> {
  const folder = mkdtempSync(join(tmpdir(), 'zihin-'));
  const files = Array.from({ length: count }, (_, number) => `${number}.jpg`);
  await makePortraits(page, folder, files);
  const pupils = files.map((file, number) => ({
    given: GIVEN[number % GIVEN.length] ?? '',
    family: FAMILY[number % FAMILY.length] ?? '',
    face: `data:image/jpeg;base64,${readFileSync(join(folder, file), 'base64')}`,
  }));
  rmSync(folder, { recursive: true });
  return pupils;
}

const photoOf = ({ face }: Pupil): string =>
  face ? `<img src="${face}">` : '<div class="gap">No photo</div>';
const captionOf = ({ given, family }: Pupil, number: number): string =>
  `<p><b>${family}, ${given}</b><br>ID ${4000 + number}<br>Year 7</p>`;
const cards = (style: string) => (pupils: Pupil[]) =>
  pupils
    .map(
      (pupil, number) =>
        `<div class="card" style="${style}">${photoOf(pupil)}${captionOf(pupil, number)}</div>`,
    )
    .join('');

const LAYOUTS = {
  below: cards('width: 20%; flex-direction: column'),
  above: cards('width: 20%; flex-direction: column-reverse'),
  beside: cards('width: 50%'),
  table: (pupils: Pupil[]) =>
    `<table><thead><tr><th>Photo<th>Surname<th>Forename<th>Gender</thead>${pupils
      .map(
        (pupil, number) =>
          `<tr><td>${photoOf(pupil)}<td>${pupil.family}<td>${pupil.given}<td>${number % 2 ? 'Male' : 'Female'}`,
      )
      .join('')}</table>`,
};

const STYLE = `
  body { font: 12px sans-serif }
  img, .gap { width: 75px; height: 100px }
  p { margin: 0 }
  table { width: 100% }
  .card { display: inline-flex; gap: 4px; margin-bottom: 24px; vertical-align: top }`;

/** Prints a roster as a PDF. It replaces what the page shows, so give it one of its own. */
export async function printRoster(
  page: Page,
  pupils: Pupil[],
  layout: keyof typeof LAYOUTS = 'below',
): Promise<Buffer> {
  await page.setContent(`<style>${STYLE}</style><h1>Hillside School</h1>${LAYOUTS[layout](pupils)}`);
  return page.pdf({ format: 'A4', margin: { top: '15mm', bottom: '15mm', left: '15mm', right: '15mm' } });
}
