/** Each is a `d-` class in cards.css. The last three are strokes, and the others outlined fills. */
type Paint =
  | 'robe'
  | 'trim'
  | 'gold'
  | 'white'
  | 'skin'
  | 'hair'
  | 'steel'
  | 'leaf'
  | 'rose'
  | 'blush'
  | 'ink'
  | 'panel'
  | 'line'
  | 'braid'
  | 'dots';

export const path = (paint: Paint, d: string): string => `<path class="d-${paint}" d="${d}"/>`;

export const use = (id: string, transform?: string): string =>
  `<use href="#${id}"${transform ? ` transform="${transform}"` : ''}/>`;

export const define = (id: string, ...parts: string[]): string => `<g id="${id}">${parts.join('')}</g>`;

export const group = (attributes: string, ...parts: string[]): string =>
  `<g ${attributes}>${parts.join('')}</g>`;

/** Path data for a circle, so that many can share one element. */
export const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .1 0z`;

export const MIRROR = 'scale(-1 1)';
