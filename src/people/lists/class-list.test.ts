import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readClassList } from './class-list.ts';
import { layoutOf } from './columns.ts';
import { tableOfText } from './table.ts';

const sample = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

function read(text: string, columns?: number[]) {
  const pupils = readClassList(tableOfText(text), columns);
  return pupils.ok ? pupils.value.map(({ name }) => name) : pupils.reason;
}

test.each([
  [sample('school.tsv'), ['DEFNE AKSOY', 'EMİR CAN TUNÇ']],
  [sample('gradebook.csv'), ['Nora Hale', 'Marcus Boyd Jr.']],
  ['No,Name\n1,Nora Hale', ['Nora Hale']],
  ['Olivia Smith <o@school.example>', ['Olivia Smith']],
  ['Hale, Nora\nBoyd, Marcus, Jr.\n王, 芳', ['Nora Hale', 'Marcus Boyd Jr.', '王芳']],
  ['姓\t名\t性别\n王\t芳\t女\n欧阳\t明\t男', ['王芳', '欧阳明']],
  ['三年级二班学生名单\n序号,学生姓名,家长姓名\n1,王芳,王强\n合计,1人,', ['王芳']],
  ['1\tAdi\t7B\n2\tVeli\t7B', ['Adi', 'Veli']],
  ['Hale, Nora\nSmith, M\nHouse, Greg\nWebb, Owen', ['Nora Hale', 'M Smith', 'Greg House', 'Owen Webb']],
  ['', []],
])('%j is %j', (text, names) => {
  expect(read(text)).toEqual(names);
});

test.each([
  'Nora Hale\nIşık Öz',
  '\r\n Nora   Hale \r\n\r\nIşık Öz\r\n',
  '1. Nora Hale\n2、Işık Öz\n3)',
  '1 Nora Hale\n2 Işık Öz',
  '- Nora Hale\n• Işık Öz',
  '1. Hale, Nora\n2. Öz, Işık',
  'Name\nHale, Nora\nÖz, Işık',
  '"Hale, Nora"\n"Öz, Işık"',
  'Class 7B\nNora Hale\nIşık Öz\nTotal: 2',
  'Oak School\nAdı Soyadı\nNora Hale\nIşık Öz',
  'Name\tEmail Address\nNora Hale\tn@school.example\nIşık Öz\ti@school.example',
  'Student ID\tStudent Name\n1\tNora Hale\n2\tIşık Öz',
  'Forename\tSurname\nNora\tHale\nIşık\tÖz',
  'LastName,FirstName\nHale,Nora\nÖz,Işık',
  'Last name, First name\nHale, Nora\nÖz, Işık',
  'Name\tSurname\nNora\tHale\nIşık\tÖz',
  'Name\tSurname\nNora Hale\tHale\nIşık Öz\tÖz',
  'Name\tClass\tGender\nNora Hale\tOak\tF\nIşık Öz\tElm\tM',
  'SIRA NO\tADI SOYADI\n1\tNora Hale\n2\tIşık Öz',
  'Veli Adı Soyadı;Öğrencinin Adı Soyadı\nAnn Hale;Nora Hale\nCan Öz;Işık Öz\nKız Öğrenci Sayısı: 2;',
  'Teacher\tParent first name\tPupil’s name\nMs Lee\tAnn\tNora Hale\nMs Lee\tCan\tIşık Öz',
  'Oak School, autumn\nTeacher:;Ms Lee\n\nName;ID\nHale, Nora;1\nName;ID\nÖz, Işık;2\nTotal;2\nPrinted 4 May',
  'Student,ID\nHale, Nora,501\nÖz, Işık,502',
  'Student\tName\n501\tNora Hale\n502\tIşık Öz',
  '501\tNora Hale\t7B\tFemale\n502\tIşık Öz\t7B\tMale',
  'Nora Hale, F\nIşık Öz, M',
  'Nora Hale - Female\nIşık Öz - Male',
  'Nora Hale (F)\nIşık Öz (M)',
  'S.No Öğrenci No Adı Soyadı Cinsiyeti\n1 412 Nora Hale Kız\n2 587 Işık Öz Erkek',
  'Nora Hale n@school.example\nIşık Öz - i@school.example',
  '"Hale, Nora" <n@school.example>; Işık Öz <i@school.example>',
  '| **Name** | Class |\n| **Nora Hale** | Oak |\n| Işık Öz\0 | Elm |',
  'Name,Note\nNora Hale,"new\tpupil"\nIşık Öz,\nTotal,2',
  'Name,1,2\nNora Hale,5,6\nIşık Öz,7,8',
  'Öğrenci,ID,Şube\nOlası Puan,,\nNora Hale,1,A\nIşık Öz,2,A',
  'Name,Mark\nNora Hale,\nIşık Öz,5',
  '| Name | Class |\n|---|---|\n| Nora Hale | Oak |\n| Işık Öz | Elm |',
])('%j is the same two names', (text) => {
  expect(read(text)).toEqual(['Nora Hale', 'Işık Öz']);
});

test.each([
  ['Nora\tHale\nOwen\tWebb', 'columns'],
  ['Nora,Hale\nOwen,Webb', 'columns'],
  ['Nora Hale, Oak\nOwen Webb, Elm', 'columns'],
  ['Nora, Oak\nOwen, Oak', 'columns'],
  ['No\tParent name\n1\tAnn Hale', 'columns'],
  ['Nora Hale\tStudent\tNo\nOwen Webb\tStudent\tYes', 'columns'],
  ['Name\tName\nNora Hale\tAnn Hale', 'columns'],
  ['Ali\tAyşe\tCan', 'oneRow'],
  ['n@school.example\no@school.example', 'noNames'],
  ['No\tName', 'noNames'],
])('%j is refused: %s', (text, reason) => {
  expect(read(text)).toBe(reason);
});

test('the teacher chooses among columns that hold no address or gender, in the order of the name', () => {
  const text = 'Nr\tNachname\tVorname\tPost\tG\n1\tHale\tNora\tn@school.example\tF\n2\tWebb\tOwen\t\tM';
  expect(layoutOf(tableOfText(text)).columns.map(({ heading }) => heading)).toEqual(['Nachname', 'Vorname']);
  expect(read(text, [2, 1])).toEqual(['Nora Hale', 'Owen Webb']);
  expect(read('王\t芳\n李\t明', [0, 1])).toEqual(['王芳', '李明']);
});

test('a pupil keeps the cells of their row', () => {
  const [nora] = readClassList(tableOfText(sample('gradebook.csv'))).value;
  expect(nora.cells).toEqual(['Hale, Nora', '501', 'nhale', 'P2']);
});

test('a pair among single names is not turned round', () => {
  const teams = ['Ece', 'Ali, Can', 'Deniz'];
  expect(readClassList(tableOfText(teams.join('\n'))).value.map(({ name }) => name)).toEqual(teams);
});
