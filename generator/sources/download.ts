import { STATUS_CODES } from "node:http";
import { unescape } from "node:querystring";
import { InputError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { readStream, type Location } from "./disk.js";
import { labelOf } from "./label.js";

export async function download(address: string): Promise<Location & { bytes: Buffer }> {
  if (!URL.canParse(address)) {
    throw new InputError("a source is not a valid URL. Percent-encode any password in it");
  }
  const url = new URL(address);
  const label = labelOf(address);
  const refuse = (cause: string): InputError => new InputError(cause, { file: label });
  if (!/^https?:$/.test(url.protocol)) throw refuse("only http and https URLs can be read");

  // fetch refuses credentials in a URL. It drops this header on a redirect to another origin.
  const headers = new Headers();
  if (url.username || url.password) {
    const credentials = Buffer.from(unescape(`${url.username}:${url.password}`));
    headers.set("authorization", `Basic ${credentials.toString("base64")}`);
    url.username = url.password = "";
  }

  const signal = AbortSignal.timeout(LIMITS.downloadSeconds * 1000);
  try {
    const { ok, status, body } = await fetch(url, { headers, signal });
    if (!ok) {
      await body?.cancel();
      throw refuse(`the server answered ${status} ${STATUS_CODES[status] ?? ""}`.trimEnd());
    }
    const bytes = body ? await readStream(body, label) : Buffer.alloc(0);
    return { label, path: url.host + unescape(url.pathname), bytes };
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (signal.aborted) throw refuse(`the download timed out after ${LIMITS.downloadSeconds} s`);
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw refuse(`the download failed: ${message || code}`);
  }
}
