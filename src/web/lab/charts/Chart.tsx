import './chart.css';
import { plot, type PlotOptions } from '@observablehq/plot';
import { Download } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { writeCsv } from '../../../text/csv.ts';
import { labText } from '../../../text/lab/lab.ts';
import { language, say } from '../../app/preferences.ts';
import { download } from '../../storage/download.ts';
import { IconButton } from '../../ui/Icon.tsx';

type Cell = string | number | null;

interface Column {
  readonly heading: string;
  /** How the table writes a number. The download has it in full. */
  readonly show?: (value: number) => string;
}

interface Data {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
}

/** The room that a chart has. Text grows with the width, for the back row of a classroom. */
interface Size {
  readonly width: number;
  readonly em: number;
}

/** A mark's look in the legend, and what it stands for. */
export type Key = readonly [
  look:
    'bar' | 'plain' | 'line' | 'faint' | 'exact' | 'dashed' | 'band' | 'reach' | 'shades' | 'dots' | 'far',
  meaning: string,
];

export const SEEN = { fill: 'var(--bar)', stroke: 'var(--seen)' };
export const SEEN_LINE = { stroke: 'var(--seen)', strokeWidth: 3 };
export const EXACT_LINE = { stroke: 'var(--ink)', strokeWidth: 2, strokeDasharray: '7 6' };
export const EXACT_DOT = {
  symbol: 'diamond2',
  fill: 'var(--ink)',
  stroke: 'var(--card)',
  strokeWidth: 1,
} as const;
/** Keeps a label readable where it crosses a line. */
export const HALO = { fill: 'var(--ink)', stroke: 'var(--card)', strokeWidth: 4, fontWeight: 800 };

function Table({ columns, rows }: Data): VNode {
  const show = (cell: Cell, column: number): Cell =>
    typeof cell === 'number' ? (columns[column].show?.(cell) ?? cell) : (cell ?? '–');
  return (
    <table>
      <thead>
        <tr>
          {columns.map(({ heading }) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest], row) => (
          <tr key={row}>
            <th scope="row">{show(first, 0)}</th>
            {rest.map((cell, index) => (
              <td key={index}>{show(cell, index + 1)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export type Drawn = ReturnType<typeof plot>;

interface DrawingProps {
  readonly draw: (size: Size) => PlotOptions;
  /** Hears of a tap, with its place in the drawing. */
  readonly onTap?: (drawn: Drawn, x: number, y: number) => void;
}

function Drawing({ draw, onTap }: DrawingProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    observer.observe(holder.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (width === 0) return;
    const em = Math.min(18, Math.max(12, Math.round(width / 48)));
    const drawn = plot({
      width,
      height: Math.min(310, Math.max(230, 0.4 * width)),
      marginTop: 1.5 * em,
      marginRight: em,
      marginBottom: 3.2 * em,
      marginLeft: 3.6 * em,
      style: { fontSize: `${em}px`, fontFamily: 'inherit', overflow: 'visible' },
      ...draw({ width, em }),
    });
    drawn.addEventListener('click', (event) => {
      const { left, top } = drawn.getBoundingClientRect();
      const { clientX, clientY } = event as MouseEvent;
      onTap?.(drawn, clientX - left, clientY - top);
    });
    holder.current?.replaceChildren(drawn);
  }, [width, draw]);

  // The table says the same in a form that a screen reader can use.
  return <div ref={holder} class="lab-drawing" aria-hidden="true" />;
}

interface Props extends DrawingProps, Data {
  readonly title: string;
  /** Names the downloaded file. */
  readonly name: string;
  readonly keys: readonly (Key | false)[];
  /** What to download, where that is more than the table can hold. */
  readonly inFull?: () => Data;
  readonly children?: ComponentChildren;
}

export function Chart({ title, name, keys, columns, rows, inFull, draw, onTap, children }: Props): VNode {
  const text = say(labText);
  const id = useId();
  const [showsTable, setShowsTable] = useState(false);
  const save = (): void => {
    const data = inFull?.() ?? { columns, rows };
    const headings = data.columns.map(({ heading }) => heading);
    download(`lab-${name}`, 'csv', writeCsv([headings, ...data.rows], language.value));
  };
  return (
    <figure class="card lab-chart" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon={Download} label={text.download} onClick={save} />
      </header>
      <ul class="lab-keys" aria-hidden="true">
        {keys.map((key) => key && <li class={key[0]}>{key[1]}</li>)}
      </ul>
      <Drawing draw={draw} onTap={onTap} />
      {children}
      <details onToggle={(event) => setShowsTable(event.currentTarget.open)}>
        <summary>{text.asTable}</summary>
        {showsTable && (
          <div class="lab-table" role="group" aria-labelledby={id} tabIndex={0}>
            <Table columns={columns} rows={rows} />
          </div>
        )}
      </details>
    </figure>
  );
}
