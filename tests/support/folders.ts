import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** Give it a hook, such as `onTestFinished` or `afterAll`, to have it removed then. Otherwise the caller removes it. */
export function scratchFolder(removeAt?: (remove: () => void) => void) {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-'));
  removeAt?.(() => removeFolder(folder));
  return folder;
}
