/** Plain HTTP has no service workers, and the dev server has no hashed files for one to keep. */
export function keepForOffline(): void {
  if (import.meta.env.PROD) void navigator.serviceWorker?.register('/worker.js');
}
