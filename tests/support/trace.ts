interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Both in microseconds. */
  ts: number;
  dur?: number;
}

/** In milliseconds, of the page's main thread from its first mark "key" on. */
export function longestTask(trace: Buffer) {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  // The trace has the browser's own pages too.
  const first = events.find(({ name }) => name === "key");
  const tasks = events.filter(
    ({ pid, tid, ts, dur }) => pid === first?.pid && tid === first.tid && ts + (dur ?? 0) >= first.ts,
  );
  return Math.max(...tasks.map(({ dur }) => dur ?? 0)) / 1000;
}
