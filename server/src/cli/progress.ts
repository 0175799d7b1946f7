import { SingleBar } from "cli-progress";

export interface Progress {
  /** Counts units, and the input that they used up. */
  advance(units: number, characters: number): void;
  /** Takes the bar away while a message is written, or it would be drawn over the message. */
  interrupt(write: () => void): void;
  stop(): void;
}

/** A bar with the speed, on a terminal only. `bytes` is 0 when the input's size is unknown. */
export function showProgress(
  bytes: number,
  unit = "words",
  stream: NodeJS.WritableStream = process.stderr,
): Progress {
  const speed = `{units} ${unit}, {speed} ${unit} a second`;
  const bar = new SingleBar({
    stream,
    format: bytes > 0 ? `{bar} {percentage}%, {eta_formatted} left, ${speed}` : speed,
    barsize: 24,
    etaBuffer: 50,
    clearOnComplete: true,
    linewrap: true,
  });
  const started = performance.now();
  const counts = { units: 0, speed: 0 };
  let read = 0;
  bar.start(bytes, read, counts);
  return {
    advance(units, characters) {
      counts.units += units;
      counts.speed = Math.round((1000 * counts.units) / (performance.now() - started));
      bar.update((read += characters), counts);
    },
    interrupt(write) {
      bar.stop();
      write();
      bar.start(bytes, read, counts);
    },
    stop: () => bar.stop(),
  };
}
