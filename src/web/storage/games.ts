import { signal } from '@preact/signals';
import { customAlphabet } from 'nanoid';
import type { GameRecord } from '../../match/record.ts';
import { storageText } from '../../text/web/storage.ts';
import { notice } from '../app/Notice.tsx';
import { say } from '../app/preferences.ts';
import { withDatabase, type StoredGame } from './database.ts';

export const newGameId = customAlphabet('23456789abcdefghijkmnpqrstuvwxyz', 10);

/** Games that storage would not take. They live here, so that play can go on, until a write succeeds. */
const unsaved = new Map<string, StoredGame>();

addEventListener('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

/** Goes up whenever another tab may have changed the games. */
export const changesElsewhere = signal(0);

const otherTabs = new BroadcastChannel('terning.games');
otherTabs.onmessage = () => changesElsewhere.value++;
// A tab that the phone has frozen hears no messages.
document.addEventListener('visibilitychange', () => changesElsewhere.value++);

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

/**
 * Stores a record over the revision it was made from, or gives null if another tab has written since.
 * When storage fails, the game is kept in memory and the players are told.
 */
export async function saveGame(id: string, revision: number, record: GameRecord): Promise<StoredGame | null> {
  const game = { id, revision: revision + 1, updatedAt: Date.now(), record };
  try {
    const written = await withDatabase(async (database) => {
      const { store, done } = database.transaction('games', 'readwrite');
      const write = async (): Promise<boolean> => {
        if (((await store.get(id))?.revision ?? 0) !== revision) return false;
        await store.put(game);
        return true;
      };
      return (await Promise.all([write(), done]))[0];
    });
    if (unsaved.delete(id) && unsaved.size === 0) notice.value = null;
    if (!written) return null;
    otherTabs.postMessage(id);
    return game;
  } catch {
    if (!unsaved.has(id)) notice.value = say(storageText).notSaved;
    const inMemory = { ...game, revision };
    unsaved.set(id, inMemory);
    return inMemory;
  }
}

/** Stores a game under an id, unless that id is taken. */
export async function keepGame(id: string, record: GameRecord): Promise<void> {
  await saveGame(id, 0, record);
  // Without this a browser that is short of space may evict the games. Plain HTTP has no such API.
  if ('storage' in navigator) void navigator.storage.persist().catch(() => false);
}

/** Stores a new game and gives its id. */
export async function addGame(record: GameRecord): Promise<string> {
  const id = newGameId();
  await keepGame(id, record);
  return id;
}

/** Adds all the games or none. Throws if storage fails. */
export async function addGames(games: readonly StoredGame[]): Promise<void> {
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('games', 'readwrite');
    await Promise.all([done, ...games.map((game) => store.add(game))]);
  });
  otherTabs.postMessage(null);
}

/** Throws if storage fails, which is not the same as the game being gone. */
export async function loadGame(id: string): Promise<StoredGame | undefined> {
  return unsaved.get(id) ?? withDatabase((database) => database.get('games', id));
}

/** The games played most recently, latest first. */
export async function recentGames(count: number): Promise<StoredGame[]> {
  const games = [...unsaved.values()].reverse();
  try {
    await withDatabase(async (database) => {
      for await (const { value } of database
        .transaction('games')
        .store.index('updatedAt')
        .iterate(null, 'prev')) {
        if (games.length >= count) break;
        if (!unsaved.has(value.id)) games.push(value);
      }
    });
  } catch {
    notice.value ??= say(storageText).notRead;
  }
  return games;
}

export async function deleteGame(id: string): Promise<void> {
  const neverStored = unsaved.get(id)?.revision === 0;
  try {
    if (!neverStored) await withDatabase((database) => database.delete('games', id));
    unsaved.delete(id);
    otherTabs.postMessage(id);
  } catch {
    notice.value = say(storageText).notDeleted;
  }
}
