/** Throws a `TypeError` for a refusal too, as `fetch` does for a failure. */
export async function fetchFile(address: URL | string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${response.url}: ${response.status}`);
  return response;
}

/** `report` takes how many bytes have come. */
export async function readBytes({ body }: Response, report: (bytes: number) => void) {
  const [reader, pieces] = [body?.getReader(), [] as BlobPart[]];
  let bytes = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    pieces.push(next.value);
    bytes += next.value.length;
    report(bytes);
  }
  return new Blob(pieces).arrayBuffer();
}
