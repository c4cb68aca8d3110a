import { Check, Copy } from 'lucide';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { ServerInfo } from '../../rooms/protocol.ts';
import { roomText } from '../../text/web/rooms.ts';
import { say } from '../app/preferences.ts';
import { address } from '../app/route.ts';
import { Icon } from '../ui/Icon.tsx';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

function QrCode({ link }: { readonly link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say(roomText).qr}>
      <path d={squares.join('')} />
    </svg>
  );
}

/** The code, the link and its QR code. None of them holds a token. */
export function Invitation({ code, server }: { readonly code: string; readonly server: ServerInfo }): VNode {
  const text = say(roomText);
  const [isCopied, setIsCopied] = useState(false);
  // A teacher opens localhost, which means something else on a pupil's phone.
  const isLocal = LOOPBACK.includes(location.hostname);
  const site = (isLocal ? server.addresses.at(0) : undefined) ?? location.origin + location.pathname;
  const link = new URL(address.room(code), site).href;
  return (
    <div class="invitation">
      <QrCode link={link} />
      <div class="stack close">
        <p class="help">{text.invite}</p>
        <a href={link}>{site.replace(/^https:\/\/|\/$/g, '')}</a>
        <p class="big-code">
          <span class="unseen">{text.code}</span> {code.slice(0, 3)} {code.slice(3)}
        </p>
        {'clipboard' in navigator && (
          <button
            type="button"
            class="button"
            onClick={() => void navigator.clipboard.writeText(link).then(() => setIsCopied(true))}
          >
            <Icon icon={isCopied ? Check : Copy} /> {isCopied ? text.copied : text.copy}
          </button>
        )}
      </div>
      {isLocal && server.addresses.length === 0 && <p class="warning">{text.localOnly}</p>}
    </div>
  );
}
