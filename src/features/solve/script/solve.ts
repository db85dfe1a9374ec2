import { byId } from '../../board/browser.ts';
import { startEditor } from './editor.ts';

/** A file is sent as soon as it is chosen, dropped anywhere on the page, or pasted. */
function listenForFiles(field: HTMLInputElement): void {
  const send = (): void => {
    if (!field.files?.length) return;
    byId('reading').hidden = false;
    field.form?.requestSubmit(byId('send-file'));
  };
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data?.files.length) return;
    event.preventDefault();
    field.files = data.files;
    send();
  };
  field.addEventListener('change', send);
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  // Cells copied from a spreadsheet come as a picture too, and their text is the better reading.
  addEventListener('paste', (event) => {
    const isText =
      event.target instanceof HTMLTextAreaElement && event.clipboardData?.types.includes('text/plain');
    if (!isText) take(event, event.clipboardData);
  });
  // A file that Back has left in the field would take the place of the next text.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    field.value = '';
    byId('reading').hidden = true;
  });
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'navigate') send();
  else field.value = '';
}

export function start(): void {
  const [editor, file] = [document.getElementById('editor'), document.getElementById('file')];
  if (editor) startEditor(editor as HTMLFormElement);
  if (file) listenForFiles(file as HTMLInputElement);
}
