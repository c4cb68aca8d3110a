import Papa from 'papaparse';
import type { Language } from './language.ts';

/** A spreadsheet reads a cell that starts like this as a formula, a number or a date. */
const NOT_TEXT = /^[\s=+\-@\d]/;

/** A table as a spreadsheet in that language expects it. Numbers stay numbers, and text stays text. */
export function writeCsv(rows: readonly (readonly (string | number | null)[])[], language: Language): string {
  const isNorwegian = language === 'nb';
  // Papa Parse escapes strings only, so a number with a decimal comma is passed as something else.
  const cells = rows.map((row) =>
    row.map((cell) =>
      typeof cell === 'number' && isNorwegian ? { toString: () => String(cell).replace('.', ',') } : cell,
    ),
  );
  // Without the byte-order mark, Excel garbles æ, ø and å.
  return `\uFEFF${Papa.unparse(cells, { delimiter: isNorwegian ? ';' : ',', escapeFormulae: NOT_TEXT })}\r\n`;
}
