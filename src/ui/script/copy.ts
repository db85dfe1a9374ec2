const SHOW_COPIED_MS = 1500;

async function copyText(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The clipboard API is missing over plain HTTP, as on a home network.
    return document.execCommand('copy');
  }
}

async function copy(button: HTMLElement): Promise<void> {
  if (!(await copyText(document.getElementById(button.dataset.copy ?? '') as HTMLInputElement))) return;
  const [label, done] = button.children as unknown as [HTMLElement, HTMLElement];
  const show = (isCopied: boolean): void => void ([label.hidden, done.hidden] = [isCopied, !isCopied]);
  show(true);
  setTimeout(() => show(false), SHOW_COPIED_MS);
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest<HTMLElement>('[data-copy]');
  if (button) void copy(button);
});

export {};
