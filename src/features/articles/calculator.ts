import { MAX_CELLS } from '../../engine/rules.ts';

export interface Room {
  readonly cells: number;
  readonly columns: number;
}

/** One column holds the run. */
export const MOST_ROOM: Room = { cells: MAX_CELLS, columns: 7 };

const USUAL_ROOM: Room = { cells: 2, columns: 1 };

export const zeroTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);

export const ROOM_FIELDS: readonly (keyof Room)[] = ['cells', 'columns'];

/** The calculator's two fields. One that is left out or refused has its usual value. */
export function readRoom(query: URLSearchParams): { room: Room; refused: (keyof Room)[] } {
  const room = { ...USUAL_ROOM };
  const refused: (keyof Room)[] = [];
  for (const field of ROOM_FIELDS) {
    const text = query.get(field)?.trim();
    if (!text) continue;
    if (/^\d+$/.test(text) && Number(text) <= MOST_ROOM[field]) room[field] = Number(text);
    else refused.push(field);
  }
  return { room, refused };
}
