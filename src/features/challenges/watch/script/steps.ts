// Steps through the games without loading the page again.

const KEYS: Readonly<Record<string, string>> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'next',
  End: 'last',
};

const byId = (id: string, page = document): HTMLElement => page.getElementById(id) as HTMLElement;

/** Steps are taken in turn, so that each starts from where the last one arrived. */
let taking = Promise.resolve();

async function take(id: string): Promise<void> {
  const { href } = byId(id) as HTMLAnchorElement;
  const reply = await fetch(href).catch(() => undefined);
  if (reply && !reply.ok) return location.assign(href);
  const page = new DOMParser().parseFromString((await reply?.text().catch(() => '')) ?? '', 'text/html');
  if (!page.getElementById('sides'))
    return byId('progress').replaceChildren(byId('progress').dataset.offline ?? '');

  const focused = document.activeElement?.id;
  byId('sides').replaceWith(byId('sides', page));
  byId('progress').textContent = byId('progress', page).textContent;
  byId('steps').firstElementChild?.replaceWith(byId('steps', page).firstElementChild as Element);
  if (focused) document.getElementById(focused)?.focus();
  history.replaceState(null, '', href);
}

function step(event: Event, id: string): void {
  if (!document.getElementById(id)) return;
  event.preventDefault();
  taking = taking.then(() => take(id)).catch(() => {});
}

document.addEventListener('click', (event) =>
  step(event, (event.target as Element).closest('#steps a')?.id ?? ''),
);
document.addEventListener('keydown', (event) => {
  if (!(event.altKey || event.ctrlKey || event.metaKey || event.repeat))
    step(event, `step-${KEYS[event.key]}`);
});

export {};
