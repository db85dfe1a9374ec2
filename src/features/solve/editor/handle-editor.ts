// One press in the editor, for a browser without its script.
import { fail, ok, type Result } from '../../../engine/result.ts';
import { parseRules, type RulesError } from '../../../engine/rules.ts';
import type { Asker } from '../../../platform/solver.ts';
import { findDeal } from '../find-deal.ts';
import { CELL_ROW, dealToFill, type Draft, gapsOf, readDraft } from './draft.ts';
import { applyEdit, EDIT_FIELDS, typeCards } from './edits.ts';
import { isWorthSearching } from './edits.ts';

export interface Editing {
  readonly draft: Draft;
  /** What was typed and could not be placed. */
  readonly typed?: string;
  /** A smaller copy of the picture that was read, as a data address. It travels with the form, and is kept nowhere. */
  readonly picture?: string | undefined;
}

const PICTURE = /^data:image\/webp;base64,[\w+/=]+$/;

export function readEditing(fields: URLSearchParams): Result<Editing, RulesError> {
  const rules = parseRules(fields.get('game'), fields.get('cells'));
  if (!rules.ok) return fail(rules.error);
  return ok({
    draft: readDraft(fields, rules.value),
    picture: PICTURE.exec(fields.get('picture') ?? '')?.[0],
  });
}

export async function edit(asker: Asker, before: Editing, form: URLSearchParams): Promise<Editing> {
  const typing = typeCards(before.draft, form.get('type') ?? '');
  const draft = EDIT_FIELDS.reduce(
    (each, field) => applyEdit(each, field, form.get(field) ?? ''),
    typing.draft,
  );
  const editing = { ...before, draft, typed: typing.rest };
  const isAsked =
    form.get('do') === 'recognise' && dealToFill(draft) === undefined && gapsOf(draft).length > 0;
  if (!isAsked && !isWorthSearching(before.draft, draft)) return editing;
  return { ...editing, draft: { ...draft, fits: await findDeal(asker, draft.piles.slice(0, CELL_ROW)) } };
}
