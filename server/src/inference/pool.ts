import { availableParallelism } from "node:os";
import type { ParserStatus } from "../parse/parser";
import { verifyFolder } from "./checksums";
import { modelFolder } from "./folder";
import type { Calls } from "./messages";
import { WorkerProcess } from "./worker-process";

export interface PoolOptions {
  /** A shipped model's name, or a model's folder. */
  readonly model: string;
  readonly device: "cpu" | "gpu";
  /** In all the processes together. The default is the machine's cores. */
  readonly threads?: number;
  /** One answers a sentence soonest. Two get through a corpus sooner: on a GPU, one decodes while the other waits. */
  readonly processes?: number;
  /** After this long without a call the processes end, and the next call starts them again. */
  readonly idleSeconds?: number;
  readonly onStatus?: (status: ParserStatus) => void;
}

const IDLE_SECONDS = 600;

/** The worker processes of one model: started on first use, and again after a crash. */
export class Pool {
  status: ParserStatus;
  readonly size: number;
  readonly device: "cpu" | "gpu";
  readonly threads: number;
  private workers: WorkerProcess[] = [];
  private started?: Promise<void>;
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly options: PoolOptions) {
    this.status = { state: "idle", model: options.model };
    this.device = options.device;
    this.threads = options.threads ?? availableParallelism();
    this.size = Math.min(options.processes ?? 1, this.threads);
  }

  get isBusy(): boolean {
    return this.workers.some((worker) => worker.load > 0);
  }

  /** Resolves once the model is loaded. */
  start(): Promise<void> {
    return (this.started ??= this.load());
  }

  async call<Name extends keyof Calls>(
    name: Name,
    argument: Calls[Name][0],
    signal?: AbortSignal,
  ): Promise<Calls[Name][1]> {
    const started = this.start();
    const worker = this.workers.reduce((a, b) => (b.load < a.load ? b : a));
    try {
      return (await Promise.all([started, worker.call(name, argument, signal)]))[1];
    } finally {
      this.idleTimer?.refresh();
    }
  }

  /** Ends the processes once they have answered. The next call starts them again. */
  async closeWhenDone(): Promise<void> {
    while (this.isBusy) await Promise.all(this.workers.map((worker) => worker.answered()));
    if (this.started) this.close();
  }

  close(): void {
    this.stop({ state: "idle", model: this.options.model });
  }

  fail(error: Error): void {
    this.stop({ state: "failed", model: this.options.model, reason: error.message }, error);
  }

  private async load(): Promise<void> {
    const { model, idleSeconds = IDLE_SECONDS } = this.options;
    const { device, size } = this;
    this.report({ state: "loading", model });
    const workers = Array.from(
      { length: size },
      () => new WorkerProcess((error) => this.fail(error)),
    );
    this.workers = workers;
    const folder = modelFolder(model);
    try {
      const share = (index: number): number => Math.floor((this.threads + index) / size);
      const loads = workers.map((worker, index) =>
        worker.call("load", { folder, device, threads: share(index) }),
      );
      // This process has nothing else to do while they start.
      await Promise.all([...loads, verifyFolder(folder)]);
    } catch (error) {
      if (this.workers === workers) this.fail(error as Error);
      throw error;
    }
    if (this.workers !== workers) return;
    this.report({ state: "ready", model, device });
    this.idleTimer = setTimeout(() => {
      if (!this.isBusy) this.close();
    }, 1000 * idleSeconds).unref();
  }

  private stop(status: ParserStatus, reason?: Error): void {
    clearTimeout(this.idleTimer);
    for (const worker of this.workers) worker.end(reason);
    [this.workers, this.started, this.idleTimer] = [[], undefined, undefined];
    this.report(status);
  }

  private report(status: ParserStatus): void {
    this.status = status;
    this.options.onStatus?.(status);
  }
}
