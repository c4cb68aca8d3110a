import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store, StoredEntry } from './store.ts';

interface Write {
  readonly entries: readonly StoredEntry[];
  readonly resolve: (written: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Lets all rooms that write at about the same time share one transaction, and so one wait for the disk. */
export class GroupCommit {
  private readonly store: Store;
  private waiting: Write[] = [];
  private isWriting = false;
  private gathering: Promise<void> | null = null;

  constructor(store: Store) {
    this.store = store;
  }

  /** Resolves once all sockets have been read. Deciding for all rooms in one go is faster than by turns. */
  gather(): Promise<void> {
    return (this.gathering ??= nextTurn().then(() => {
      this.gathering = null;
    }));
  }

  /** As `Store.append`, for the entries of one room. */
  append(entries: readonly StoredEntry[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ entries, resolve, reject });
      if (!this.isWriting) void this.writeAll();
    });
  }

  private async writeAll(): Promise<void> {
    this.isWriting = true;
    while (this.waiting.length > 0) {
      // No timer is needed: whatever arrives during one commit makes up the next.
      await nextTurn();
      const group = this.waiting;
      this.waiting = [];
      await this.write(group);
    }
    this.isWriting = false;
  }

  private async write(group: readonly Write[]): Promise<void> {
    let written: boolean;
    try {
      written = await this.store.append(group.flatMap(({ entries }) => entries));
    } catch (error) {
      for (const { reject } of group) reject(error);
      return;
    }

    if (written || group.length === 1) {
      for (const { resolve } of group) resolve(written);
      return;
    }
    // One room's number was taken, which must not cost the others their writes. Halving finds it soonest.
    const half = group.length >> 1;
    await this.write(group.slice(0, half));
    await this.write(group.slice(half));
  }
}
