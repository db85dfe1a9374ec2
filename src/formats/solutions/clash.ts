import type { GameName } from '../../engine/rules.ts';

export interface Named {
  readonly deal?: number;
  readonly game?: GameName;
  readonly cells?: number;
}

/** What a solution's title says, and what was asked for, where they differ. */
export interface Clash {
  readonly code: 'clash';
  readonly title: Named;
  readonly asked: Named;
}

export function findClash(title: Named, asked: Named): Clash | undefined {
  const keys = (['game', 'deal', 'cells'] as const).filter(
    (key) => title[key] !== undefined && asked[key] !== undefined && title[key] !== asked[key],
  );
  const part = (named: Named): Named => Object.fromEntries(keys.map((key) => [key, named[key]]));
  return keys.length > 0 ? { code: 'clash', title: part(title), asked: part(asked) } : undefined;
}
