import { cpus } from 'node:os';

export const RUNS = 9;

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** The median time of several runs in milliseconds, after one run to warm up. */
export function medianMs(task: () => unknown): number {
  task();
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    task();
    return performance.now() - start;
  });
  return median(times);
}

export function describeMethod(): string {
  const cores = cpus();
  return `Node ${process.version}, ${cores.length} × ${cores[0].model}; median of ${RUNS} runs after a warm-up`;
}
