// Steps through a line that the page holds whole, so it needs no connection.
import { readLink } from '../../../../formats/game-link.ts';
import { type Locale, localPath } from '../../../../ui/locales.ts';
import { showAddress } from '../../../../ui/script/request.ts';
import {
  byId,
  mountBoard,
  mountStepper,
  setAttributes,
  setText,
  showOnly,
  wordsWith,
} from '../../../board/browser.ts';
import { frameAfter, frameQuery, frameView, readFrame } from '../frames.ts';

export function start(): void {
  const t = wordsWith<'captions'>();
  const query = new URLSearchParams(
    new FormData(byId('move') as HTMLFormElement) as unknown as Record<string, string>,
  );
  const read = readLink(query);
  if (!read.ok) return;
  let frame = readFrame(read.value, query);
  let view = frameView(t, frame);
  const board = mountBoard(byId('board'), view.shown);
  const caption = byId('caption');

  mountStepper(byId('stepper'), {
    ends: () => view,
    go(step) {
      frame = frameAfter({ ...frame, cardByCard: (byId('cards') as HTMLInputElement).checked }, step);
      view = frameView(t, frame);
      const isPlaying = byId('stepper').hasAttribute('data-playing');
      setAttributes(caption, { 'aria-live': isPlaying && 'off', 'data-verdict': false });
      setText(byId('said'), view.caption);
      showOnly(caption, frame.part > 0 ? '' : String(frame.link.game.cursor));
      setText(byId('progress'), view.progress);
      byId('solve').hidden = !view.needsSolution;
      byId('review')?.remove();
      byId('take-over').setAttribute(
        'href',
        localPath(document.documentElement.lang as Locale, view.takeOverPath),
      );
      board.show(view.shown, view.marks);
      showAddress(frameQuery(frame));
    },
    onPause() {
      caption.removeAttribute('aria-live');
      showAddress(frameQuery(frame));
    },
  });
}
