import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** When play removes the button that has the focus, the next thing to press gets it. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = board.current;
    if (!element) return undefined;
    let focused: EventTarget | null = null;
    element.addEventListener('focusin', ({ target }) => (focused = target));
    const observer = new MutationObserver(() => {
      const isLost =
        focused instanceof Node && !focused.isConnected && document.activeElement === document.body;
      const next =
        element.querySelector<HTMLElement>('.primary') ??
        element.querySelector<HTMLElement>('.controls button');
      if (isLost) next?.focus();
    });
    observer.observe(element, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return board;
}
