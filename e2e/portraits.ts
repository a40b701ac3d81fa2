import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';

const NAMES =
  'Ada Berk Çağla Deniz Ece Furkan Gökçe Hakan Işık İpek Jale Kerem Leyla Mustafa Nazlı Oğuz Özge Pınar Şebnem Tuğba Ümit Yağmur 王芳 李小明 陈静 刘洋 张伟';

/** Thirty people: two are called Ali, and one has three pictures. By file, with whose it is. */
export const CLASS = {
  ...Object.fromEntries(NAMES.split(' ').map((name) => [`${name}.jpg`, name])),
  'Ali_Kaya.jpg': 'Ali Kaya',
  'Ali Demir.JPG': 'Ali Demir',
  'Zeynep 1.jpg': 'Zeynep',
  'Zeynep (2).jpg': 'Zeynep',
  'Zeynep/at the zoo.jpg': 'Zeynep',
};

/** Draws a different face for each file. Its number, from `first` on, is in the stripes along the top. */
export async function makePortraits(page: Page, folder: string, files: string[], first = 0) {
  const addresses = await page.evaluate(
    ([count, first]) =>
      Array.from({ length: count }, (_, index) => {
        const number = first + index;
        const context = Object.assign(document.createElement('canvas'), {
          width: 480,
          height: 640,
        }).getContext('2d')!;
        const oval = (
          fillStyle: string,
          x: number,
          y: number,
          across: number,
          down: number,
          from = 0,
          to = 2,
        ) => {
          Object.assign(context, { fillStyle }).beginPath();
          context.ellipse(x, y, across, down, 0, from * Math.PI, to * Math.PI);
          context.fill();
        };
        oval(`hsl(${number * 47} 35% 75%)`, 240, 320, 900, 900);
        oval(`hsl(${number * 101} 45% 40%)`, 240, 680, 220, 200);
        oval(
          `hsl(${(number * 13) % 45} 45% ${10 + (number % 5) * 10}%)`,
          240,
          250 + (number % 3) * 40,
          160,
          170 + (number % 3) * 40,
        );
        oval(`hsl(28 55% ${45 + (number % 4) * 11}%)`, 240, 320, 120 + (number % 3) * 8, 160);
        for (const side of [-1, 1])
          oval('#222', 240 + side * (42 + (number % 4) * 5), 295, 12, 9 + (number % 7));
        oval('#833', 240, 385, 30 + (number % 5) * 7, 14 + (number % 2) * 16, 0, 1);
        for (let bit = 0; bit < 8; bit++)
          Object.assign(context, { fillStyle: (number >> bit) & 1 ? 'white' : 'black' }).fillRect(
            bit * 60,
            0,
            60,
            16,
          );
        return context.canvas.toDataURL('image/jpeg');
      }),
    [files.length, first] as const,
  );
  for (const [index, file] of files.entries()) {
    mkdirSync(dirname(`${folder}/${file}`), { recursive: true });
    writeFileSync(`${folder}/${file}`, Buffer.from(addresses[index]!.split(',')[1]!, 'base64'));
  }
}

/** Runs in the page: the number of each portrait that the selector finds, as a player would know a face. */
export function recognise(selector: string) {
  return Promise.all(
    [...document.querySelectorAll<HTMLImageElement>(selector)].map(async ({ src }) => {
      const image = Object.assign(new Image(), { src });
      if (!image.complete) await new Promise((done) => image.addEventListener('load', done));
      const context = new OffscreenCanvas(480, 8).getContext('2d', { willReadFrequently: true })!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 4, 480, 1);
      return [0, 1, 2, 3, 4, 5, 6, 7].reduce(
        (sum, bit) => sum + (data[(bit * 60 + 30) * 4]! > 127 ? 1 << bit : 0),
        0,
      );
    }),
  );
}
