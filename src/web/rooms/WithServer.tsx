import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findServer } from '../../rooms/http.ts';
import type { ServerInfo } from '../../rooms/protocol.ts';
import { roomText } from '../../text/web/rooms.ts';
import { say } from '../app/preferences.ts';
import { Page } from '../ui/Page.tsx';

const RETRY_MS = 3000;

/** Shows a page that needs rooms, or explains why this host has none. */
export function WithServer({
  children,
}: {
  readonly children: (server: ServerInfo) => ComponentChildren;
}): VNode {
  const text = say(roomText);
  const [server, setServer] = useState<Awaited<ReturnType<typeof findServer>> | null>(null);
  useEffect(() => {
    let isWanted = true;
    const look = async (): Promise<void> => {
      if (!isWanted) return;
      const found = await findServer(location.href);
      setServer(found);
      if (found === 'unreachable') setTimeout(() => void look(), RETRY_MS);
    };
    void look();
    return () => {
      isWanted = false;
    };
  }, []);

  if (typeof server !== 'string') return <>{server && children(server)}</>;
  return (
    <Page title={text.title}>
      <div class="card stack">
        {server === 'unreachable' ? (
          <p>{text.unreachable}</p>
        ) : (
          <>
            <p>{text.needsServer}</p>
            <p>{text.howToServe}</p>
            <code>terning serve --host 0.0.0.0</code>
          </>
        )}
      </div>
    </Page>
  );
}
