// Shows the game's frames, and tells it of the page's size, the pointer and the keys.
import { element } from './dom.js';

const canvas = element('screen', HTMLCanvasElement);
const context = canvas.getContext('2d', { alpha: false });
let frame = new ImageData(1, 1);

/**
 * @param {Uint8Array} bytes
 * @param {number} width
 * @param {number} height
 * @param {number} firstRow
 */
export function showRows(bytes, width, height, firstRow) {
  if (frame.width !== width || frame.height !== height) {
    frame = new ImageData(width, height);
    Object.assign(canvas, { width, height });
  }
  frame.data.set(bytes, 4 * width * firstRow);
  context?.putImageData(frame, 0, 0, 0, firstRow, width, bytes.length / (4 * width));
}

/** The game paints every pixel itself, so a very dense or very large screen gets fewer than it has. */
export function pageFacts() {
  const [mostDensity, mostPixels, leastWidth, leastHeight] = [2, 5_300_000, 480, 360];
  const [width, height] = [Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight)];
  const affordable = Math.min(devicePixelRatio, mostDensity, Math.sqrt(mostPixels / (width * height)));
  const density = Math.max(affordable, leastWidth / Math.max(width, 200), leastHeight / Math.max(height, 200));
  return {
    type: 'facts',
    width: Math.max(leastWidth, Math.round(width * density)),
    height: Math.max(leastHeight, Math.round(height * density)),
    density,
    address: new URL('..', import.meta.url).href,
  };
}

/** @param {import('./game.js').Send} send */
function watchPointer(send) {
  /** @param {string} phase */
  const forward = (phase) => (/** @type {PointerEvent} */ event) => {
    if (!event.isPrimary || event.button === 1 || event.button > 2) return;
    const x = Math.floor((event.offsetX * canvas.width) / canvas.clientWidth);
    const y = Math.floor((event.offsetY * canvas.height) / canvas.clientHeight);
    send({ type: 'pointer', phase, x, y, touch: event.pointerType === 'touch', other: event.button === 2 });
  };
  canvas.addEventListener('pointerdown', (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener('pointerdown', forward('down'));
  canvas.addEventListener('pointermove', forward('move'));
  canvas.addEventListener('pointerup', forward('up'));
  canvas.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && send({ type: 'leave' }));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('wheel', (event) => event.deltaY > 0 && send({ type: 'wheel' }), { passive: true });
}

/**
 * Returns SDL's name for the key. In another script, or with Shift on a digit, that is what a US keyboard has there.
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  /** @type {Record<string, string>} */
  const renamed = { ' ': 'Space', Enter: 'Return', ContextMenu: 'Application' };
  const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  const isPlain = /^[a-z0-9]$/i.test(event.key);
  return place && !isPlain ? place : (renamed[event.key] ?? event.key.replace('Arrow', ''));
}

/** @param {import('./game.js').Send} send */
function watchKeys(send) {
  addEventListener('keydown', (event) => {
    const name = nameOf(event);
    const isAltGraph = event.getModifierState('AltGraph');
    const ctrl = (event.ctrlKey || event.metaKey) && !isAltGraph;
    const isForBrowser = ctrl ? !/^[cosyz]$/i.test(name) : event.altKey && !isAltGraph;
    const isForButton = event.target instanceof HTMLButtonElement && ['Space', 'Return', 'Tab'].includes(name);
    if (isForBrowser || isForButton || /^F(?!10?$)\d/.test(name) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    // A digit that needs Shift on this layout is still a plain digit.
    const shift = event.shiftKey && !/^\d$/.test(event.key);
    const text = !ctrl && [...event.key].length === 1 ? event.key : '';
    send({ type: 'key', name, ctrl, shift, repeat: event.repeat, text });
  });
}

/** @param {import('./game.js').Send} send */
export function watchInput(send) {
  watchPointer(send);
  watchKeys(send);
  const resized = () => send(pageFacts());
  new ResizeObserver(resized).observe(canvas);
  addEventListener('resize', resized);
  const tellFocus = () => send({ type: 'focus', on: document.hasFocus() && !document.hidden });
  for (const change of ['focus', 'blur', 'visibilitychange']) addEventListener(change, tellFocus);
}
