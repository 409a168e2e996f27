// Serves the built page as a plain host would, and opens it in Chromium. The benchmark uses this too.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';

export const root = join(import.meta.dirname, '../..');
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.png': 'image/png' };

/** Serves the game under a sub-path. `edit` may change a file's bytes, and `served` lists what was asked for. */
export async function startHost() {
  const host = { served: [], edit: (_file, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const file = new URL(request.url, host.address).pathname.replace('/games/fruit/', '') || 'index.html';
    const stored = await readFile(join(root, 'build/release/web', file)).catch(() => undefined);
    if (!stored) return response.writeHead(404).end();
    const bytes = host.edit(file, stored);
    host.served.push({ file, size: bytes.length });
    const type = types[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': bytes.length }).end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.address = `http://127.0.0.1:${server.address().port}/games/fruit/`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

export function startBrowser() {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Opens a new tab, and waits for the game's first screen. */
export async function openTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.getByRole('application').waitFor();
  return page;
}

/** Waits until the element with this id has the text. */
export function says(page, id, text) {
  return page.locator(`#${id}`).filter({ hasText: text }).waitFor({ state: 'attached' });
}

export function button(page, name) {
  return page.getByRole('button', { name }).first();
}

/** A screen reader presses a button without a pointer. */
export function press(page, name) {
  return button(page, name).dispatchEvent('click');
}

/** Returns the middle of a cell such as c4, where a1 is at the bottom left. */
export async function middleOf(page, cell, columns, rows) {
  const board = await page.getByRole('application').boundingBox();
  const [column, row] = [cell.charCodeAt(0) - 'a'.charCodeAt(0), rows - Number(cell.slice(1))];
  return [board.x + (board.width * (column + 0.5)) / columns, board.y + (board.height * (row + 0.5)) / rows];
}
