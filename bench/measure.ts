import { cpus } from 'node:os';

const RUNS = 9;

/** The median time of several runs in milliseconds, after one run to warm up. */
export function medianMs(task: () => unknown): number {
  task();
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    task();
    return performance.now() - start;
  });
  return times.toSorted((a, b) => a - b)[Math.floor(RUNS / 2)];
}

export function describeMethod(): string {
  const cores = cpus();
  return `Node ${process.version}, ${cores.length} × ${cores[0].model}; median of ${RUNS} runs after a warm-up`;
}
