// A link proves a win, and not who played it.
import { positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import { type GameLink, linkQuery, openingOf, readLink } from '../../formats/game-link.ts';
import type { Visit } from '../../platform/visit.ts';
import { splitLocale } from '../../ui/locales.ts';
import type { Step } from '../board/index.ts';
import type { CoachAnswer } from '../coach/index.ts';
import { isInOwnCookie, type RecordRemarks, type RecordsVisit } from '../records/index.ts';

interface Shown {
  readonly link: GameLink;
  readonly step?: Step;
  readonly answer?: CoachAnswer;
  readonly record: RecordRemarks;
}

type Opener = RecordsVisit & Pick<Visit, 'request'>;

/** Whether the request came from this game's board while it was still unwon. A reload names the same page again. */
function followsLastMove({ request }: Opener, link: GameLink): boolean {
  const from = URL.parse(request.headers.get('referer') ?? '');
  if (!from || splitLocale(from.pathname).path !== '/play') return false;
  const before = readLink(from.searchParams);
  return (
    before.ok &&
    !isWon(positionOf(before.value.game)) &&
    linkQuery(openingOf(before.value)) === linkQuery(openingOf(link))
  );
}

/** A win with no sign that this visitor played it. A browser may know better: see script/win.ts. */
export async function isSharedWin(visit: Opener, { link, step, answer, record }: Shown): Promise<boolean> {
  if (!isWon(positionOf(link.game)) || step || followsLastMove(visit, link)) return false;
  switch (record.note?.kind) {
    // Pasted boards are never recorded. But only a winner has the button that asks the coach about one.
    case 'pasted':
      return !answer;
    case 'not-yours':
    case 'not-recording':
    case 'not-kept':
      return !(await isInOwnCookie(visit, link));
    default:
      return false;
  }
}
