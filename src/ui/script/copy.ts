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
  const { copy: id = '', copied = '' } = button.dataset;
  const isCopied = await copyText(document.getElementById(id) as HTMLInputElement);
  const label = button.textContent;
  if (!isCopied || label === copied) return;
  button.textContent = copied;
  setTimeout(() => (button.textContent = label), SHOW_COPIED_MS);
}

/** To be called: the build drops a module that is imported only for what it does. */
export function listenForCopy(): void {
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-copy]');
    if (button) void copy(button);
  });
}
