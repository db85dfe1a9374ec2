// Fetched when moves are first typed, because it brings the reader of notation.
import { applyIntent, type Board, byId, returnToTable, setAttributes, setText } from '../../board/browser.ts';
import { closeSheets } from './sheets.ts';

export function playTyped(board: Board): void {
  const box = byId('type') as HTMLInputElement;
  const reason = board.attempt({ kind: 'typed', text: box.value }, applyIntent);
  setAttributes(box, { 'aria-invalid': reason && 'true' });
  const problem = byId('type-problem');
  setText(problem, reason ?? '');
  problem.hidden = !reason;
  (problem.previousElementSibling as HTMLElement).hidden = Boolean(reason);
  if (reason) return;
  box.value = '';
  closeSheets();
  returnToTable(board);
}
