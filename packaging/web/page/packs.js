// Downloads the game's files, which scripts/pack_web.py has packed and compressed, since a plain host would not.

/**
 * A pack is a line of JSON that lists each file's path and size, and then their bytes.
 * @param {string} name
 * @param {(share: number) => void} [showProgress]
 * @returns {Promise<Map<string, Uint8Array>>}
 */
export async function download(name, showProgress) {
  const response = await fetch(new URL(`${name}.pack`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}.pack: ${response.status}`);
  const total = Number(response.headers.get('Content-Length'));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      if (total > 0) showProgress?.(received / total);
      stream.enqueue(chunk);
    },
  });
  const unpacked = new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip')));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());

  let start = bytes.indexOf(10) + 1;
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start))))
    files.set(path, bytes.subarray(start, (start += size)));
  return files;
}

/**
 * @param {import('./game.js').Files} disk
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(disk, path, bytes) {
  disk.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  disk.writeFile(path, bytes);
}
