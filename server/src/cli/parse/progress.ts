import { SingleBar } from "cli-progress";

export interface Progress {
  /** Counts a sentence, and the input that it used up. */
  advance(words: number, characters: number): void;
  stop(): void;
}

/** A bar with words a second, on a terminal only. `bytes` is 0 when the input's size is unknown. */
export function showProgress(bytes: number): Progress {
  const speed = "{words} words, {speed} words a second";
  const bar = new SingleBar({
    stream: process.stderr,
    format: bytes > 0 ? `{bar} {percentage}%, {eta_formatted} left, ${speed}` : speed,
    barsize: 24,
    etaBuffer: 2000,
    clearOnComplete: true,
    linewrap: true,
  });
  const started = performance.now();
  let total = 0;
  bar.start(bytes, 0, { words: 0, speed: 0 });
  return {
    advance(words, characters) {
      total += words;
      const perSecond = Math.round((1000 * total) / (performance.now() - started));
      bar.increment(characters, { words: total, speed: perSecond });
    },
    stop: () => bar.stop(),
  };
}
