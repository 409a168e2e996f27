// Plays the built page in Chromium. scripts/test-web builds it first, and names the desktop game in FRUITDROP.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { button, middleOf, openTab, press, root, says, startBrowser, startHost } from './visit.js';

const browser = await startBrowser();
after(() => browser.close());

const secondLevel = join(root, 'assets/levels/orchard/102-sandwich.txt');

function desktop(words, input) {
  return execFileSync(process.env.FRUITDROP, words, { encoding: 'utf8', input }).trim();
}

/** Gives the test a host and a browser profile of its own, and fails it if the page throws or calls another host. */
function visit(name, options, play) {
  test(name, async (current) => {
    const host = await startHost();
    const context = await browser.newContext({ viewport: { width: 960, height: 600 }, ...options });
    const folder = mkdtempSync(join(tmpdir(), 'fruitdrop-'));
    current.after(() => context.close().then(host.stop).then(() => rmSync(folder, { recursive: true })));
    const faults = [];
    context.on('weberror', (event) => faults.push(event.error().stack));
    context.on('request', (request) => request.url().includes(new URL(host.address).host) || faults.push(request.url()));
    await play({ host, context, folder, open: (link = '') => openTab(context, host.address + link) });
    assert.deepEqual(faults, []);
  });
}

/** Plays c1 by the screen reader's buttons, and waits for that move to be spoken. */
async function playBottomRow(page, move) {
  const keys = [...Array(5).fill('left'), ...Array(3).fill('down'), 'right', 'right'];
  for (const key of keys) await press(page, `Cursor ${key}`);
  await press(page, 'Play at the cursor');
  await says(page, 'move', `Move ${move}.`);
}

async function winFirstLevel(page, pick) {
  for (const [index, cell] of ['c4', 'c3', 'c2'].entries()) {
    // A click just after a screen has changed counts as half of a double click.
    await page.waitForTimeout(600);
    await pick(...(await middleOf(page, cell, 6, 4)));
    await says(page, 'move', `Move ${index + 1}.`);
  }
  await button(page, 'Next').waitFor();
}

async function copied(page) {
  await page.keyboard.press('Control+c');
  await says(page, 'message', /Copied/i);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Returns the rows of a game file's grid, which are its only lines with no key and no comment. */
function boardOf(text) {
  const rows = text.match(/^[^:#\n]+$/gm);
  assert.ok(rows.length > 3);
  return rows.join('\n');
}

async function savedBoard(page, folder) {
  const saving = page.waitForEvent('download');
  await page.keyboard.press('Control+s');
  await (await saving).saveAs(join(folder, 'game.txt'));
  return boardOf(readFileSync(join(folder, 'game.txt'), 'utf8'));
}

const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

visit('A level is won by mouse, with sound', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    const make = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...sizes) {
      const node = make.apply(this, sizes);
      const listen = ({ outputBuffer }) => (window.isHeard ||= outputBuffer.getChannelData(0).some(Boolean));
      queueMicrotask(() => node.addEventListener('audioprocess', listen));
      return node;
    };
  });
  const page = await open();
  await winFirstLevel(page, (x, y) => page.mouse.click(x, y));
  await page.waitForFunction(() => window.isHeard);
});

visit('Sound can be turned off and on while the page is asking for it', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    const make = AudioContext.prototype.createScriptProcessor;
    window.devices = 0;
    AudioContext.prototype.createScriptProcessor = function (...sizes) {
      const node = make.apply(this, sizes);
      const outputBuffer = this.createBuffer(sizes[2], sizes[0], this.sampleRate);
      // Asking far more often than a real device does makes a race with the game's thread all but certain.
      const turns = new MessageChannel();
      let isOpen = true;
      turns.port1.onmessage = () => {
        if (!isOpen) return;
        node.onaudioprocess({ outputBuffer });
        turns.port2.postMessage('');
      };
      node.disconnect = () => (isOpen = false, --window.devices);
      ++window.devices;
      turns.port2.postMessage('');
      return node;
    };
  });
  const page = await open();
  for (const devices of [1, 0, 1, 0, 1]) {
    await page.waitForFunction((wanted) => window.devices === wanted, devices);
    await page.keyboard.press('m');
  }
  await playBottomRow(page, 1);
});

const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

visit('A level is won by touch on a phone, which can then be turned', phone, async ({ open }) => {
  const page = await open();
  await winFirstLevel(page, async (x, y) => {
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  });
  await page.setViewportSize({ width: 844, height: 390 });
  await page.waitForFunction(() => document.querySelector('canvas').width === 2 * 844);
});

visit('A level is won from the accessibility tree alone', {}, async ({ open }) => {
  const page = await open();
  await page.getByRole('heading', { name: 'First Pick' }).waitFor();
  await page.getByRole('listitem').filter({ hasText: 'Clear the board' }).waitFor();
  for (const move of [1, 2, 3]) await playBottomRow(page, move);
  await press(page, 'Next');
  await page.getByRole('heading', { name: 'Sandwich' }).waitFor();
});

visit('The page speaks the language of the browser', { locale: 'de-AT' }, async ({ open }) => {
  const page = await open();
  await button(page, 'Tipp').waitFor();
  assert.equal(await page.locator('html').getAttribute('lang'), 'de');
});

visit('A link opens its level, and the desktop reads the link that the page shares', clipboard, async ({ host, open }) => {
  const code = desktop(['share', secondLevel]);
  const page = await open(`#${code}`);
  await says(page, 'title', 'Sandwich');
  const link = (await copied(page)).split('\n').at(-1);
  assert.equal(link, `${host.address}#${code}`);
  assert.equal(desktop(['share', link]), code);
});

visit('A seed deals the board, and has the par, that it does on the desktop', {}, async ({ folder, open }) => {
  const dealt = desktop(['deal', '--seed', '5']);
  const page = await open(`#${desktop(['share', '-'], dealt).split('\n').at(-1)}`);
  await says(page, 'title', '12 × 12');
  assert.equal(await savedBoard(page, folder), boardOf(dealt));
  const { par } = JSON.parse(desktop(['review', '--json', '-'], desktop(['solve', '--nodes', '300', '-'], dealt)));
  await says(page, 'lines', `par ${par}`);
});

visit("Today's puzzle is the desktop's", {}, async ({ folder, open }) => {
  const page = await open();
  const before = desktop(['puzzle']);
  await page.keyboard.press('d');
  await press(page, "Play today's puzzle");
  await says(page, 'title', 'uzzle');
  const saved = await savedBoard(page, folder);
  // The day may end during the test.
  assert.ok([before, desktop(['puzzle'])].map(boardOf).includes(saved), saved);
});

visit("The browser's Back closes each page, and then leaves the game", {}, async ({ open }) => {
  const page = await open();
  for (const name of ['Menu', 'Settings', 'Backups']) await press(page, name);
  for (const title of ['Backups', 'Settings']) {
    await says(page, 'title', title);
    await page.goBack();
  }
  await says(page, 'title', 'First Pick');
  await page.goBack();
  await page.waitForURL('about:blank');
});

visit('A bad link gives a message, and is never markup', {}, async ({ open }) => {
  const page = await open('#FD3-<b id="bold">x</b>');
  await says(page, 'message', /\w/);
  assert.equal(await page.locator('#bold').count(), 0);
  await playBottomRow(page, 1);
});

visit('A game goes on after a reload, and in a new tab without a connection', {}, async ({ host, open }) => {
  const page = await open();
  await playBottomRow(page, 1);
  await page.reload();
  await says(page, 'lines', '1 move');
  await playBottomRow(page, 2);
  // The browser writes to its store in the background, and closing the page by force does not wait for that.
  await page.waitForTimeout(1000);
  // The game can start without a connection only once the service worker has been installed.
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
  await page.close();
  host.stop();
  await says(await open(), 'lines', '2 moves');
});

/** This runs in the page. */
async function sizeOfStoredJournal() {
  const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const [{ name }] = await globalThis.indexedDB.databases();
  const files = (await answerTo(globalThis.indexedDB.open(name))).transaction('files').objectStore('files');
  return (await answerTo(files.get('/data/fruitdrop/fruitdrop.db-journal'))).bytes.length;
}

visit('A move is kept when the page stores in the middle of a commit', {}, async ({ open }) => {
  const page = await open();
  await page.evaluate(() => {
    // A file that was changed in the present millisecond is stored twice, which would hide a missed change.
    let now = Date.now();
    Date.now = () => (now += 1);
    // The page stores when it is hidden, so a flood of such events meets every step that SQLite takes.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => port2.postMessage(globalThis.dispatchEvent(new Event('pagehide')));
    port1.onmessage();
  });
  for (const move of [1, 2]) await playBottomRow(page, move);
  // A journal that stayed in the store would make SQLite undo the last commit.
  const giveUp = Date.now() + 30_000;
  do await page.waitForTimeout(1000);
  while ((await page.evaluate(sizeOfStoredJournal)) > 0 && Date.now() < giveUp);
  assert.equal(await page.evaluate(sizeOfStoredJournal), 0);
  await page.reload();
  await says(page, 'lines', '2 moves');
});

visit('Two tabs take turns, and neither loses a move', {}, async ({ open }) => {
  const first = await open();
  await playBottomRow(first, 1);
  const second = await open();
  await says(first, 'reason', 'another tab');
  await playBottomRow(second, 2);
  await press(first, 'Play here');
  await says(second, 'reason', 'another tab');
  await says(first, 'lines', '2 moves');
});

visit('A backup goes from the browser to the desktop, and one comes back', {}, async ({ folder, context, open }) => {
  const page = await open();
  await playBottomRow(page, 1);
  for (const name of ['Menu', 'Settings', 'Backups']) await press(page, name);
  const saving = page.waitForEvent('download');
  await press(page, 'Back up now');
  const [out, back, data] = ['out.fruitdrop', 'back.fruitdrop', 'data'].map((name) => join(folder, name));
  await (await saving).saveAs(out);
  desktop(['--data-dir', data, 'restore', out]);
  assert.match(desktop(['--data-dir', data, 'export']), /^moves: [a-f]\d$/m);
  desktop(['--data-dir', data, 'backup', back]);

  const elsewhere = await browser.newContext();
  after(() => elsewhere.close());
  const other = await openTab(elsewhere, context.pages()[0].url());
  await other.locator('#file').setInputFiles(back);
  await press(other, 'Restore');
  await says(other, 'lines', '1 move');
});

visit('A new version is taken up by itself', {}, async ({ host, open }) => {
  const page = await open();
  host.edit = (file, bytes) => {
    if (file === 'service-worker.js') return `${bytes}`.replace("version = 'game-", "version = 'newer-");
    return file === 'index.html' ? `${bytes}`.replace('<body>', '<body class="newer">') : bytes;
  };
  await page.reload();
  await page.evaluate(async () => {
    const isInstalled = async () => (await caches.keys()).some((name) => name.includes('newer-'));
    const registration = await navigator.serviceWorker.ready;
    while (!(await isInstalled()) || registration.installing || registration.waiting)
      await new Promise((resume) => setTimeout(resume, 50));
  });
  await page.reload();
  await page.locator('.newer').getByRole('application').waitFor();
});

visit('Refused storage is said plainly, and the game plays', {}, async ({ context, open }) => {
  await context.addInitScript(() => delete window.indexedDB);
  const page = await open();
  await says(page, 'warning', 'progress will be lost');
  await playBottomRow(page, 1);
});

visit('Refused threads are said plainly', { serviceWorkers: 'block' }, async ({ host, context }) => {
  const page = await context.newPage();
  await page.goto(host.address);
  await says(page, 'reason', 'no threads');
});
