/** A copy of an object that lacks these fields. */
export const without = <Whole extends object, Name extends keyof Whole>(
  whole: Whole,
  ...names: Name[]
): Whole extends unknown ? Omit<Whole, Name> : never =>
  Object.fromEntries(Object.entries(whole).filter(([name]) => !names.includes(name as Name))) as never;
