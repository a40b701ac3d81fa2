import { strToU8, zipSync } from 'fflate';

/** The least that an xlsx file needs, with `extra` XML at the end of each sheet's rows. */
export function workbookOf(sheets: Record<string, (string | number)[][]>, extra = '') {
  const cell = (value, at) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, 'ABCDEF'[column] + (index + 1))).join('')}</row>`;
  const each = (write) => Object.keys(sheets).map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${each((name, id) => `<sheet name="${name}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${type}" Target="${id}.xml"/>`)}</Relationships>`,
  };
  for (const [id, rows] of Object.values(sheets).entries())
    parts[`xl/${id}.xml`] = `<worksheet><sheetData>${rows.map(row).join('')}${extra}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
