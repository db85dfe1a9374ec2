// Takes a posted form apart, away from the request thread, and reads the export in it.
import readExport from './read-export.ts';

export interface PostedForm {
  readonly body: Blob;
  readonly contentType: string;
  readonly now: number;
}

/** Each field costs far more memory than its text, and the page's form has one. */
const MOST_FIELDS = 100;

async function fileIn({ body, contentType }: PostedForm): Promise<ArrayBuffer | undefined> {
  const bytes = Buffer.from(await body.arrayBuffer());
  const separator = /^multipart/i.test(contentType) ? /\ncontent-disposition/i : '&';
  // Without the first line, every separator stands between two fields.
  const text = bytes.toString('latin1').replace(/^--.*\r\n/, '');
  if (text.split(separator, MOST_FIELDS + 1).length > MOST_FIELDS) return undefined;
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
  return new Blob([form.get('file') ?? '']).arrayBuffer();
}

/** Nothing, if no file came with it. */
export default async function readUpload(
  posted: PostedForm,
): Promise<ReturnType<typeof readExport> | undefined> {
  const bytes = await fileIn(posted).catch(() => undefined);
  return bytes?.byteLength ? readExport({ bytes, now: posted.now }) : undefined;
}
