/**
 * Every `step`th case of a long list whose cases are alike and slow, starting with the first.
 * With ALL_CASES=1, as in .ci/run, it is the whole list.
 */
export const sample = <Case>(cases: readonly Case[], step: number) =>
  cases.filter((_, index) => process.env.ALL_CASES === '1' || index % step === 0);
