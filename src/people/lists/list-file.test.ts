import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readListFile } from './list-file.ts';
import { workbookOf } from './workbook.testkit.ts';

const read = (bytes) => readListFile(new Blob([bytes]));
const CLASS = [
  ['No', 'Name'],
  [4017, 'Nora Hale'],
];

test.each([
  ['windows-1254', 'Adı;Soyadı\r\nEMİR CAN;TUNÇ\r\nIşık;Öz', false],
  ['gbk', '学号;姓名\r\n1;王芳\r\n2;何子轩', false],
  ['utf-16le', 'Adı;姓名\r\nIşık;王芳', true],
  ['utf-16be', 'Adı;姓名\r\nIşık;王芳', true],
  ['utf-8', 'Adı;姓名\r\nIşık;王芳', true],
  ['utf-8', 'No;Name\r\n1;Zoë', false],
  ['ascii', 'No;Name\r\n1;Nora', false],
])('text in %s is read', async (encoding, text, addBOM) => {
  const table = await read(iconv.encode(text, encoding, { addBOM }));
  expect(table.value).toEqual(text.split('\r\n').map((line) => line.split(';')));
});

test('a workbook gives the one sheet that is a class', async () => {
  const table = await read(workbookOf({ Notes: [['Exported on Monday']], '7B': CLASS, Spare: [] }));
  expect(table.value).toEqual([
    ['No', 'Name'],
    ['4017', 'Nora Hale'],
  ]);
});

test.each([
  [/empty/, () => ' \r\n'],
  [/empty/, () => workbookOf({ Sheet1: [] })],
  [/such as 7A and 7B/, () => workbookOf({ '7A': CLASS, '7B': CLASS })],
  [/damaged/, () => workbookOf({ '7B': CLASS }).subarray(0, 100)],
  [/password, or is an old .xls/, () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1)],
  [/not a list/, () => zipSync({ 'word/document.xml': strToU8('<w/>') })],
  [/not a list/, () => '%PDF-1.7\n1 0 obj'],
  [/not a list/, () => '<html><body><table><tr><td>Nora Hale</td></tr></table></body></html>'],
  [/too large/, () => 'Nora Hale\n'.repeat(300_000)],
  [/too large/, () => workbookOf({ '7B': CLASS }, ' '.repeat(11_000_000))],
  [/too large/, () => workbookOf({ '7B': CLASS }, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')],
])('a file is refused: %s', async (reason, make) => {
  expect((await read(make())).reason).toMatch(reason);
});
