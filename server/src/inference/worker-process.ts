import { fork, type ChildProcess } from "node:child_process";
import { join } from "node:path";
import { PACKAGE_FOLDER } from "./folder";
import type { Calls, Request, Response } from "./messages";

/** One child process that holds a model, and the calls that it has yet to answer. */
export class WorkerProcess {
  private readonly child: ChildProcess;
  private readonly pending = new Map<number, PromiseWithResolvers<unknown>>();
  private nextId = 0;
  private failure?: Error;
  private readonly kill = (): boolean => this.child.kill("SIGKILL");

  /** `onCrash` is told when the process ends without having been asked to. */
  constructor(onCrash?: (error: Error) => void) {
    this.child = fork(join(PACKAGE_FOLDER, "dist/worker/main.js"), {
      // Its garbage dies within a batch, so a small nursery costs no time.
      execArgv: ["--max-semi-space-size=4"],
      serialization: "advanced",
      // Standard output may be the language server's connection.
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
    });
    // A worker that is deep in a long batch would be slow to notice that we are gone.
    process.on("exit", this.kill);
    const crash = (cause: string): void => {
      if (this.failure) return;
      const error = new Error(
        `The model's process ended unexpectedly (${cause}). It may have run out of memory; try again.`,
      );
      this.end(error);
      onCrash?.(error);
    };
    this.child.on("error", (error) => crash(error.message));
    this.child.on("exit", (code, signal) => crash(signal ?? `status ${code}`));
    this.child.on("message", (response: Response) => {
      const call = this.pending.get(response.id);
      if ("error" in response) call?.reject(new Error(response.error));
      else call?.resolve(response.result);
    });
  }

  get load(): number {
    return this.pending.size;
  }

  /** Settles once the calls that it has now are answered. */
  answered(): Promise<unknown> {
    return Promise.allSettled([...this.pending.values()].map(({ promise }) => promise));
  }

  async call<Name extends keyof Calls>(
    name: Name,
    argument: Calls[Name][0],
    signal?: AbortSignal,
  ): Promise<Calls[Name][1]> {
    signal?.throwIfAborted();
    if (this.failure) throw this.failure;
    const id = this.nextId++;
    const cancel = (): void => {
      this.send({ id, name: "cancel" });
      this.pending.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    const answer = Promise.withResolvers<unknown>();
    this.pending.set(id, answer);
    try {
      this.send({ id, name, argument } as Request);
      return (await answer.promise) as Calls[Name][1];
    } finally {
      this.pending.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  end(reason = new Error("The parser was closed.")): void {
    this.failure ??= reason;
    for (const call of this.pending.values()) call.reject(reason);
    this.kill();
    process.off("exit", this.kill);
  }

  private send(request: Request): void {
    // Sending fails only to a process that has ended, and its exit tells why.
    this.child.send(request, () => undefined);
  }
}
