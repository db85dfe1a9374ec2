interface Running {
  readonly instance: unknown;
  readonly stop: () => Promise<void> | void;
}

// The HTTP wrapper and the Astro bundle each load their own copy of a module, so services meet on globalThis.
const registry = globalThis as { freecellServices?: Map<string, Running> };
const running = (registry.freecellServices ??= new Map<string, Running>());

/** Returns a getter for something that the process has one of, started when it is first asked for. */
export function service<Instance>(
  name: string,
  start: () => Instance,
  stop?: (instance: Instance) => Promise<void> | void,
): () => Instance {
  return () => {
    if (!running.has(name)) {
      const instance = start();
      running.set(name, { instance, stop: () => stop?.(instance) });
    }
    return running.get(name)?.instance as Instance;
  };
}

/** Stops the newest first, since it may use the older ones. */
export async function stopServices(): Promise<void> {
  for (const [name, { stop }] of [...running].reverse()) {
    await stop();
    running.delete(name);
  }
}
