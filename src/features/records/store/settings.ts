import type { Db } from './schema.ts';

const COOKIE_KEY = 'cookie-key';

/** The key that all instances sign with: whichever was offered first. */
export async function shareKey(db: Db, offered: string): Promise<string> {
  const stored = db.selectFrom('settings').select('value').where('name', '=', COOKIE_KEY);
  const known = await stored.executeTakeFirst();
  if (known) return known.value;
  await db
    .insertInto('settings')
    .values({ name: COOKIE_KEY, value: offered })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).value;
}

export async function checkReading(db: Db): Promise<void> {
  await db.selectFrom('settings').select('name').limit(1).execute();
}

export async function checkWriting(db: Db): Promise<void> {
  const value = new Date().toISOString();
  await db
    .insertInto('settings')
    .values({ name: 'write-checked-at', value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
