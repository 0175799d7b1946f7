import type { Device, ParserStatus } from "../parse/parser";
import { Pool, type PoolOptions } from "./pool";
import { WorkerProcess } from "./worker-process";

export interface DeviceOptions extends Omit<PoolOptions, "device"> {
  readonly device: Device;
  /** Told once, when `auto` has looked for a GPU and stays on the CPU. */
  readonly onFallBack?: (reason: string) => void;
}

/** A GPU takes about this long to load a model, so less work than this is done sooner without it. */
const WORTH_A_GPU_SECONDS = 2;
/** Work that comes after a longer pause is a new job. */
const PAUSE_MS = 1000;
const RACE_MS = 10_000;

/** Runs in a process of its own, since a driver may crash or hang. */
async function whyNotGpu(threads: number, signal: AbortSignal): Promise<string | null> {
  const worker = new WorkerProcess();
  try {
    return await worker.call(
      "raceGpu",
      threads,
      AbortSignal.any([signal, AbortSignal.timeout(RACE_MS)]),
    );
  } catch {
    return "the GPU's driver did not answer";
  } finally {
    worker.end();
  }
}

/** Chooses between the CPU's processes and the GPU's. Under `auto` a long job moves to a faster GPU. */
export class Devices {
  status: ParserStatus;
  /** The pool that takes new work. */
  pool: Pool;
  private readonly first: Pool;
  private gpu?: Promise<Pool | undefined>;
  private trying?: Pool;
  private whyNoGpu?: string;
  private closing = new AbortController();
  private jobSeconds = 0;
  private lastWork = 0;

  constructor(private readonly options: DeviceOptions) {
    this.pool = this.first = this.createPool(options.device === "gpu" ? "gpu" : "cpu");
    this.status = this.pool.status;
  }

  /** Starts what a job will need, while the caller gets it ready. A failure reaches its first call. */
  warmUp(coreSeconds: number): void {
    if (this.wantsGpu(coreSeconds / this.first.threads)) this.gpu ??= this.tryGpu();
    else
      this.livePool()
        .start()
        .catch(() => undefined);
  }

  /** The pool for work that would take one core about this long. */
  async poolFor(coreSeconds: number): Promise<Pool> {
    const isNewJob = !this.pool.isBusy && performance.now() - this.lastWork > PAUSE_MS;
    this.jobSeconds = (isNewJob ? 0 : this.jobSeconds) + coreSeconds / this.first.threads;
    if (!this.wantsGpu(this.jobSeconds)) return this.livePool();
    this.pool = (await (this.gpu ??= this.tryGpu())) ?? this.first;
    if (this.pool !== this.first) void this.first.closeWhenDone();
    return this.pool;
  }

  noteWork(): void {
    this.lastWork = performance.now();
  }

  close(): void {
    this.closing.abort();
    this.closing = new AbortController();
    this.trying?.close();
    this.first.close();
  }

  private wantsGpu(seconds: number): boolean {
    return this.options.device === "auto" && seconds >= WORTH_A_GPU_SECONDS;
  }

  /** A GPU whose processes have ended is worth starting again only for another long job. */
  private livePool(): Pool {
    if (this.pool.status.state !== "ready") this.pool = this.first;
    return this.pool;
  }

  private createPool(device: "cpu" | "gpu"): Pool {
    const pool = new Pool({
      ...this.options,
      device,
      onStatus: (status) => pool === this.pool && this.report(status),
    });
    return pool;
  }

  private async tryGpu(): Promise<Pool | undefined> {
    const { signal } = this.closing;
    // The race has a process of its own, and there is no memory to spare for it beside two more.
    if ((this.options.processes ?? 1) > 1) await this.first.closeWhenDone();
    let reason = await whyNotGpu(this.first.threads, signal);
    if (reason === null && !signal.aborted) {
      const pool = (this.trying = this.createPool("gpu"));
      try {
        await pool.start();
        this.report(pool.status);
        return pool;
      } catch {
        reason = "the model does not load on the GPU";
      }
    }
    if (signal.aborted || reason === null) return (this.gpu = undefined);
    this.whyNoGpu = reason;
    this.options.onFallBack?.(reason);
    this.report(this.pool.status);
    return undefined;
  }

  private report(status: ParserStatus): void {
    const { whyNoGpu } = this;
    this.status = status.state === "ready" && whyNoGpu ? { ...status, whyNoGpu } : status;
    this.options.onStatus?.(this.status);
  }
}
