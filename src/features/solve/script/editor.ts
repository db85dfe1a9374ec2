// Makes each press in the editor at once, without the server. Only the search for a fitting deal needs a connection.
import { parseRules } from '../../../engine/rules.ts';
import { fill } from '../../../ui/format.ts';
import { keepInHistory, request, showAddress } from '../../../ui/script/request.ts';
import { byId, setAttributes, setText, wordsWith } from '../../board/browser.ts';
import {
  dealToFill,
  type Draft,
  draftQuery,
  placeNamed,
  positionOfDraft,
  readDraft,
} from '../editor/draft.ts';
import { paletteMarkup, sayPlace, sayState, tableMarkup } from '../editor/editor-view.ts';
import { applyEdit, typeCards } from '../editor/edits.ts';
import { isWorthSearching } from '../editor/edits.ts';
import { listenToArrows, listenToDrags } from './editor-gestures.ts';

const kept = (name: string): HTMLInputElement => byId(`kept-${name}`) as HTMLInputElement;

function readForm(form: HTMLFormElement): Draft | undefined {
  const fields = new URLSearchParams(new FormData(form) as unknown as Record<string, string>);
  const rules = parseRules(fields.get('game'), fields.get('cells'));
  return rules.ok ? readDraft(fields, rules.value) : undefined;
}

function draw(draft: Draft): void {
  const t = wordsWith<'editing'>();
  const focused = document.activeElement?.id ?? '';
  byId('table').dataset.cells = String(draft.rules.cells);
  byId('table').innerHTML = tableMarkup(t, draft);
  byId('palette').innerHTML = paletteMarkup(t, draft);
  document.getElementById(focused)?.focus({ preventScroll: true });

  const fits = dealToFill(draft);
  byId('offer').hidden = fits === undefined;
  if (fits !== undefined) setText(byId('fitting'), fill(t.editing.fits, { deal: t.names.deal(fits) }));
  setText(byId('state'), sayState(t, draft));
  setText(byId('narration'), draft.at ? sayPlace(t, draft, draft.at) : '');
  setText(byId('editor-problem'), '');
  setAttributes(byId('do-solve'), { 'aria-disabled': !positionOfDraft(draft) && 'true' });
  const query = new URLSearchParams(draftQuery(draft));
  for (const name of ['edit', 'at', 'doubt', 'fits']) kept(name).value = query.get(name) ?? '';
  showAddress(draftQuery(draft));
}

/** The server keeps no picture, so the tab's history holds it through a reload. */
function keepPicture(): void {
  const picture = kept('picture').value || (typeof history.state === 'string' ? history.state : '');
  if (!picture) return;
  kept('picture').value = picture;
  setAttributes(byId('picture'), { src: picture, hidden: false });
  byId('to-picture').hidden = false;
  keepInHistory(picture);
}

export function startEditor(form: HTMLFormElement): void {
  const first = readForm(form);
  if (!first) return;
  let draft = first;
  const typeField = byId('type') as HTMLInputElement;
  keepPicture();
  showAddress(draftQuery(draft));

  async function search(): Promise<void> {
    const fields = { ...Object.fromEntries(new URLSearchParams(draftQuery(draft))), do: 'recognise' };
    const { isSwapped } = await request({ url: form.action, fields, parts: ['kept-fits'], topic: 'deal' });
    const fits = kept('fits').getAttribute('value');
    if (isSwapped && fits) draw((draft = { ...draft, fits: Number(fits) }));
  }

  function show(next: Draft): void {
    const before = draft;
    draw((draft = next));
    if (isWorthSearching(before, next)) void search();
  }

  form.addEventListener('submit', (event) => {
    const { name = '', value = '' } = (event.submitter ?? {}) as Partial<HTMLButtonElement>;
    if (value === 'solve' && positionOfDraft(draft)) return;
    event.preventDefault();
    show(applyEdit(draft, name, value));
  });
  form.addEventListener(
    'change',
    ({ target }) => target instanceof HTMLSelectElement && show(readForm(form) ?? draft),
  );
  typeField.addEventListener('input', () => {
    const typed = typeCards(draft, typeField.value);
    typeField.value = typed.rest;
    show(typed.draft);
  });
  form.addEventListener('keydown', ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (!(target instanceof HTMLButtonElement) || ctrlKey || metaKey || altKey) return;
    if (key === 'Delete' || key === 'Backspace') show(applyEdit(draft, 'do', 'remove'));
    else if (/^[1-9atjqk]$/i.test(key)) typeField.focus();
  });
  listenToArrows(form);
  listenToDrags(form, (from, to) =>
    show(
      from.name === 'put'
        ? applyEdit({ ...draft, at: placeNamed(draft, to.value) }, 'put', from.value)
        : applyEdit({ ...draft, at: placeNamed(draft, from.value) }, 'tap', to.value),
    ),
  );
}
