/** What the server tells its operator. It never holds a name or a token. */
export type Trouble =
  | { readonly type: 'storage-failing'; readonly cause: string }
  | { readonly type: 'storage-back' }
  | { readonly type: 'fault'; readonly cause: string };

export type Report = (trouble: Trouble) => void;

export function fault(error: unknown): Trouble {
  return { type: 'fault', cause: String(error) };
}
