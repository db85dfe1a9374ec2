import { z } from 'zod';
import { readLink } from '../../formats/game-link.ts';
import { MISTAKE_KINDS } from '../coach/shared.ts';
import { DAYS_AWAY, type KeptMistake, mistakeAt } from '../practice/shared.ts';

export const TIME = z.iso.datetime({ offset: true }).transform(Date.parse).pipe(z.number().min(0));

const ROW = z.object({
  link: z.string(),
  kind: z.enum(MISTAKE_KINDS),
  found: TIME,
  solved: z
    .int()
    .min(0)
    .max(DAYS_AWAY.length + 1),
  due: TIME.nullable(),
});

/** One entry of an export's `mistakes`. Its link ends with the losing move. */
export function readMistake(entry: unknown, now: number): KeptMistake | undefined {
  const row = ROW.safeParse(entry).data;
  const link = row && readLink(new URLSearchParams(row.link.slice(row.link.indexOf('?'))));
  if (!link?.ok) return undefined;
  const { deal, game, damaged } = link.value;
  if (!row || deal === null || damaged || game.cursor === 0) return undefined;
  return {
    ...mistakeAt({ deal, game }, row.kind, Math.min(row.found, now)),
    solved: row.solved,
    dueAt: row.due,
  };
}
