import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Runs axe with every one of its default rules. */
export async function expectAccessible(page) {
  // Both save time and drop no rule: the usual mode opens a second page to merge frames, and we have none;
  // and axe would otherwise work out a selector for every element that passes.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(findings, page.url()).toEqual([]);
}
