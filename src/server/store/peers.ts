/** What one node tells the others about a room in which it has guests. */
export interface Attendance {
  readonly keys: readonly string[];
  readonly isHostGone: boolean;
  /** `name` says which wait is being timed. */
  readonly clock: { readonly name: string; readonly msLeft: number } | null;
}

/** Another node with guests in a room. */
export interface Peer extends Attendance {
  readonly node: string;
  /** How long ago it said this. */
  readonly ageMs: number;
}

/** A room in this node's memory, as its link to the other nodes sees it. */
export interface Watcher {
  /** Null when nobody is connected here. */
  attendance(): Attendance | null;
  /** The log may have entries that this node has not read. */
  catchUp(): void;
  meet(peers: readonly Peer[]): void;
}

/** The other nodes that share a store. Nothing that is acknowledged depends on hearing from them. */
export interface Peers {
  /** This node's id. */
  readonly node: string;
  /** Whether hints from the others can arrive now. */
  readonly isInTouch: boolean;
  watch(room: string, watcher: Watcher): void;
  unwatch(room: string): void;
  /** Tells the others of a watched room's attendance. */
  announce(room: string): void;
  /** Lets the room's watcher meet its peers. It resolves also if that fails, and then tries again. */
  look(room: string): Promise<void>;
}
