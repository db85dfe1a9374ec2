/** Opens the device's share sheet. The button is drawn only where there is one. */
export function offerShareSheet(): void {
  const button = document.querySelector<HTMLElement>('#share-sheet');
  if (!button || !('share' in navigator)) return;
  const { text, url } = button.dataset;
  button.hidden = false;
  // Closing the sheet rejects, and Copy is still there.
  button.addEventListener('click', () => void navigator.share({ text, url }).catch(() => undefined));
}
