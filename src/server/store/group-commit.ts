import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Report } from '../trouble.ts';
import type { Store, StoredEntry } from './store.ts';

interface Write {
  readonly entries: readonly StoredEntry[];
  readonly resolve: (written: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Lets all rooms that write at about the same time share one transaction, and so one wait for the disk. */
export class GroupCommit {
  private readonly store: Store;
  private readonly report: Report;
  private waiting: Write[] = [];
  private isWriting = false;
  private isFailing = false;

  constructor(store: Store, report: Report) {
    this.store = store;
    this.report = report;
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
      if (!this.isFailing) this.report({ type: 'storage-failing', cause: String(error) });
      this.isFailing = true;
      for (const { reject } of group) reject(error);
      return;
    }
    if (this.isFailing) this.report({ type: 'storage-back' });
    this.isFailing = false;

    if (written || group.length === 1) for (const { resolve } of group) resolve(written);
    // One room's number was taken, which must not cost the others their writes.
    else for (const write of group) await this.write([write]);
  }
}
