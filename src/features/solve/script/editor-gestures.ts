import { all, ARROWS } from '../../board/browser.ts';

/** In pixels. A shorter slide is a tap. */
const TAP_SLIDE = 12;

const PLACES_AND_PALETTE = 'button:is([name=tap], [name=put])';

/** An arrow moves the focus to the nearest place or card that way. */
export function listenToArrows(form: HTMLElement): void {
  form.addEventListener('keydown', (event) => {
    const [across, down] = ARROWS[event.key] ?? [];
    const from = event.target as HTMLElement;
    if (across === undefined || down === undefined || !from.matches(PLACES_AND_PALETTE)) return;
    event.preventDefault();
    const start = from.getBoundingClientRect();
    const ahead = all(PLACES_AND_PALETTE, form).flatMap((button) => {
      const { left, top } = button.getBoundingClientRect();
      const [x, y] = [left - start.left, top - start.top];
      const along = x * across + y * down;
      return along > 1 ? { button, distance: along + 3 * Math.abs(x * down + y * across) } : [];
    });
    ahead.sort((one, other) => one.distance - other.distance)[0]?.button.focus();
  });
}

/** A card is dragged from the palette or the table to a place. */
export function listenToDrags(
  form: HTMLElement,
  onDrop: (from: HTMLButtonElement, to: HTMLButtonElement) => void,
): void {
  form.addEventListener('pointerdown', (start) => {
    const from = (start.target as Element).closest<HTMLButtonElement>('[name=put], [data-card] > [name=tap]');
    if (!from || !start.isPrimary || start.button !== 0) return;
    const lifted = from.closest<HTMLElement>('.card') ?? from;
    const press = new AbortController();
    const { signal } = press;

    function move({ pageX, pageY }: PointerEvent): void {
      const [x, y] = [pageX - start.pageX, pageY - start.pageY];
      if (Math.hypot(x, y) > TAP_SLIDE) lifted.classList.add('dragged');
      if (lifted.matches('.dragged')) lifted.style.translate = `${x}px ${y}px`;
    }

    function drop({ x, y, type }: PointerEvent): void {
      press.abort();
      if (!lifted.matches('.dragged')) return;
      const to = document.elementFromPoint(x, y)?.closest<HTMLButtonElement>('[name=tap]');
      lifted.classList.remove('dragged');
      lifted.removeAttribute('style');
      if (from && to && type === 'pointerup') onDrop(from, to);
    }

    document.addEventListener('pointermove', move, { signal });
    document.addEventListener('pointerup', drop, { signal });
    document.addEventListener('pointercancel', drop, { signal });
  });
}
