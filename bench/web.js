// Measures the page that scripts/release web has built: its download, its start, its memory and its frames.
import { middleOf, openTab, press, says, startBrowser, startHost } from '../tests/web/visit.js';

const visits = 7;
const host = await startHost();
const browser = await startBrowser();
const share = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))];

/** Notes the game's memory, and the time of each frame. */
function watchPage() {
  Object.assign(window, { frameTimes: [], memories: [] });
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...picture) {
    window.frameTimes.push(performance.now());
    put.apply(this, picture);
  };
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct: (Memory, options) => window.memories[window.memories.push(new Memory(...options)) - 1],
  });
}

async function newProfile() {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  await context.addInitScript(watchPage);
  return context;
}

async function timeToBoard(context) {
  const start = Date.now();
  const page = await openTab(context, host.address);
  const firstFrame = await page.evaluate(() => performance.timeOrigin + window.frameTimes[0]);
  await page.waitForTimeout(1000);
  await page.close();
  return Math.round(firstFrame - start);
}

const [first, later] = [[], []];
for (let visit = 0; visit < visits; ++visit) {
  const context = await newProfile();
  first.push(await timeToBoard(context));
  later.push(await timeToBoard(context));
  await context.close();
}
console.log(`First board: ${share(first, 0.5)} ms on a first visit, and ${share(later, 0.5)} ms on a later one`);

const beforeSound = host.served.slice(0, host.served.findIndex(({ file }) => file.endsWith('sounds.pack')));
console.log(`Sent before it: ${(beforeSound.reduce((sum, { size }) => sum + size, 0) / 1e6).toFixed(2)} MB`);

const page = await openTab(await newProfile(), host.address);
await page.waitForTimeout(3000);
const bytes = await page.evaluate(() => window.memories[0].buffer.byteLength + performance.memory.usedJSHeapSize);
console.log(`Memory of the game and the page's script: ${Math.round(bytes / 1e6)} MB`);

// The coach works out the par of a new deal while these moves are played.
await press(page, 'Classic game');
await says(page, 'title', '12');
// Only the start of a pop counts, since the game draws nothing once the fruit has come to rest.
const popLength = 250;
const lastMove = () => page.locator('#move').textContent();
const gaps = [];
for (const column of 'abcdefghijkl') {
  for (const row of [1, 3, 5]) {
    const before = await lastMove();
    await page.evaluate(() => (window.frameTimes = []));
    await page.mouse.click(...(await middleOf(page, column + row, 12, 12)));
    await page.waitForTimeout(popLength + 150);
    const times = await page.evaluate(() => window.frameTimes);
    if ((await lastMove()) === before) continue;
    for (let frame = 1; frame < times.length && times[frame - 1] < times[0] + popLength; ++frame)
      gaps.push(times[frame] - times[frame - 1]);
  }
}
const [median, slow] = [0.5, 0.99].map((part) => share(gaps, part).toFixed(1));
console.log(`Between ${gaps.length} frames of pops: ${median} ms at the median, ${slow} ms at the 99th percentile`);

await browser.close();
host.stop();
