import { barX, dot, ruleY, text as labels, tickX } from '@observablehq/plot';
import type { ComponentChildren, VNode } from 'preact';
import type { Range } from '../../../games/rules.ts';
import { format } from '../../../text/format.ts';
import { labText } from '../../../text/lab/lab.ts';
import { say } from '../../app/preferences.ts';
import { Chart, EXACT_DOT, SEEN } from './Chart.tsx';

interface Entry {
  readonly label: string;
  readonly seen: number | null;
  /** Undefined until it is revealed. */
  readonly exact: number | undefined;
  readonly reach?: Range;
}

interface Props {
  readonly title: string;
  readonly name: string;
  /** What is ranked. */
  readonly heading: string;
  readonly entries: readonly Entry[];
  readonly lowestFirst?: boolean;
  readonly children?: ComponentChildren;
}

/** Shares in order: by the exact value once that is shown, and until then by the result. */
export function Ranking({ title, name, heading, entries, lowestFirst, children }: Props): VNode {
  const text = say(labText);
  const { percent } = say(format);
  const worth = ({ exact, seen }: Entry): number => (exact ?? seen ?? 0) * (lowestFirst ? 1 : -1);
  const ranked = entries.toSorted((a, b) => worth(a) - worth(b));
  const isRevealed = entries[0].exact !== undefined;
  const hasReach = entries.some(({ reach }) => reach);
  const values = entries.flatMap(({ seen, exact, reach }) => [seen ?? 0, exact ?? 0, reach?.max ?? 0]);
  const figures = ({ seen, exact }: Entry): string =>
    [seen !== null && percent(seen), exact !== undefined && `◆ ${percent(exact)}`].filter(Boolean).join('  ');
  const y = (_: Entry, row: number): number => row;
  return (
    <Chart
      title={title}
      name={name}
      keys={[['bar', text.result], hasReach && ['reach', text.reach], isRevealed && ['exact', text.answer]]}
      columns={[
        { heading },
        ...[text.result, ...(hasReach ? text.reachEnds : []), ...(isRevealed ? [text.answer] : [])].map(
          (column) => ({ heading: column, show: percent }),
        ),
      ]}
      rows={ranked.map(({ label, seen, exact, reach }) => [
        label,
        seen,
        ...(hasReach ? [reach?.min ?? null, reach?.max ?? null] : []),
        ...(exact === undefined ? [] : [exact]),
      ])}
      draw={({ width, em }) => {
        // On a phone the words go above each bar, and with more room on either side of it.
        const isWide = width > 36 * em;
        const row = (isWide ? Math.max(1.9, Math.min(3.6, 14 / ranked.length)) : 3) * em;
        const [marginLeft, marginRight] = isWide ? [11 * em, 9 * em] : [4, 4];
        const dy = isWide ? 0 : 0.6 * em;
        const inset = isWide ? row / 5 : (row - 1.1 * em) / 2;
        const words = { y, dy: -dy, fill: 'var(--ink)', fontWeight: 700 };
        const ends = { y, dy, stroke: 'var(--ink)', strokeWidth: 1.5 };
        return {
          height: ranked.length * row + 2 * em,
          marginTop: 0,
          marginBottom: 2 * em,
          marginLeft,
          marginRight,
          x: {
            label: null,
            domain: [Math.min(0, ...values), 1.05 * Math.max(...values) || 1],
            ticks: 4,
            grid: isWide,
            tickFormat: (share: number) => percent(share, 0),
          },
          y: { type: 'band', axis: null, padding: 0, domain: [...ranked.keys()] },
          marks: [
            barX(ranked, { ...SEEN, x1: 0, x2: 'seen', y, dy, insetTop: inset, insetBottom: inset }),
            ruleY(ranked, {
              ...ends,
              x1: ({ reach }: Entry) => reach?.min,
              x2: ({ reach }: Entry) => reach?.max,
            }),
            (['min', 'max'] as const).map((end) =>
              tickX(ranked, { ...ends, x: ({ reach }: Entry) => reach?.[end], inset: inset + 2 }),
            ),
            dot(ranked, { ...EXACT_DOT, x: 'exact', y, dy, r: 0.42 * em }),
            labels(ranked, {
              ...words,
              text: 'label',
              frameAnchor: 'left',
              dx: isWide ? -marginLeft : 0,
              lineWidth: isWide ? 10 : width / em - 10,
              textOverflow: 'ellipsis',
            }),
            labels(ranked, { ...words, text: figures, frameAnchor: 'right', dx: isWide ? marginRight : 0 }),
          ],
        };
      }}
    >
      {children}
    </Chart>
  );
}
