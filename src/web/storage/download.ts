import { writeRecord } from '../../match/file.ts';
import type { GameRecord } from '../../match/record.ts';

/** Long enough for a browser that first asks where to save. */
const KEEP_URL_MS = 60_000;

export function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = `terning-${name}-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function exportGame(record: GameRecord): void {
  download(record.game, writeRecord(record));
}
