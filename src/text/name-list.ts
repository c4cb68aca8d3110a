const SEPARATOR = /[,;\t]/;
const HEADING =
  /^(nr|no|#|navn|fornavn|etternavn|elev|elever|names?|first name|last name|pupils?|students?)[.:]?$/i;

/** A cell without a spreadsheet's quotes or a list's bullet or number. */
function bare(cell: string): string {
  return cell
    .replace(/^\s*"|"\s*$/g, '')
    .replace(/^\s*([-–*•]\s|\d+[.)]\s*|\d+\s*$)/, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function rowsOf(pasted: string): string[][] {
  const rows = pasted
    .normalize()
    .split(/[\r\n\u2028\u2029]+/)
    .map((line) => line.split(SEPARATOR).map(bare).filter(Boolean))
    .filter((row) => row.length > 0);
  return rows.at(0)?.every((cell) => HEADING.test(cell)) ? rows.slice(1) : rows;
}

/** The names in a pasted list. With `wholeLines`, the cells of a line are parts of one name. */
export function namesIn(pasted: string, wholeLines = false): string[] {
  const rows = rowsOf(pasted);
  return wholeLines ? rows.map((row) => row.join(' ')) : rows.flat();
}

/** Whether the lines could as well be "last name, first name" as several names each. */
export function isAmbiguous(pasted: string): boolean {
  const rows = rowsOf(pasted);
  return rows.length > 1 && rows.some((row) => row.length > 1);
}
