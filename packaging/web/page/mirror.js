// Mirrors the game's screen into elements that a screen reader can read and press. Text is only ever set as text.
import { element, words } from './dom.js';

const canvas = element('screen', HTMLCanvasElement);
const board = element('board', HTMLElement);
const controls = element('controls', HTMLElement);
const cursorKeys = element('cursor-keys', HTMLElement);
/** A touch screen has no arrow keys, so buttons stand for them. */
const keys = /** @type {const} */ (['Left', 'Right', 'Up', 'Down', 'Space']);

/**
 * A screen reader speaks a live region whenever it is set, so the same text is not set again.
 * @param {Element} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {HTMLElement} target
 * @param {import('./game.js').Place} place
 */
function moveTo(target, [x, y, width, height]) {
  const share = (/** @type {number} */ part, /** @type {number} */ whole) => `${(100 * part) / whole}%`;
  Object.assign(target.style, {
    left: share(x, canvas.width),
    top: share(y, canvas.height),
    width: share(width, canvas.width),
    height: share(height, canvas.height),
  });
}

/** @param {() => void} press */
function makeButton(press) {
  return Object.assign(document.createElement('button'), { onclick: press });
}

export class Mirror {
  /**
   * An element lasts as long as its control, so that the screen reader keeps its place.
   * @type {Map<string, HTMLElement>}
   */
  #elements = new Map();

  /** @param {import('./game.js').Send} send */
  constructor(send) {
    this.send = send;
    for (const name of keys)
      cursorKeys.append(makeButton(() => send({ type: 'key', name, ctrl: false, shift: false, repeat: false })));
  }

  /** @param {import('./game.js').Control} control */
  #make({ id, hasSteps }) {
    const stepper = (/** @type {number} */ step) => makeButton(() => this.send({ type: 'activate', text: id, step }));
    if (!hasSteps) return stepper(1);
    const group = document.createElement('div');
    group.setAttribute('role', 'group');
    group.append(stepper(-1), document.createElement('output'), stepper(1));
    return group;
  }

  /** @param {import('./game.js').Control} control */
  #show(control) {
    const shown = this.#elements.get(control.id) ?? this.#make(control);
    moveTo(shown, control.place);
    if (control.hasSteps) {
      shown.setAttribute('aria-label', control.label);
      const texts = [`${control.label}, ${words('previous')}`, control.value, `${control.label}, ${words('next')}`];
      texts.forEach((text, index) => setText(shown.children[index], text));
    } else {
      shown.setAttribute('aria-disabled', String(!control.enabled));
      shown.ariaPressed = control.isChosen ? 'true' : null;
      setText(shown, control.value ? `${control.label}, ${control.value}` : control.label);
    }
    return shown;
  }

  /** @param {import('./game.js').Control[]} wanted */
  #showControls(wanted) {
    const next = new Map(wanted.map((control) => [control.id, this.#show(control)]));
    for (const [id, old] of this.#elements) if (!next.has(id)) old.remove();
    this.#elements = next;
    [...next.values()].forEach((shown, index) => {
      if (controls.children[index] !== shown) controls.insertBefore(shown, controls.children[index] ?? null);
    });
  }

  /** @param {import('./game.js').Screen} screen */
  show(screen) {
    document.documentElement.lang = screen.language;
    element('mirror', HTMLElement).hidden = false;
    setText(element('title', HTMLElement), screen.title);
    board.setAttribute('aria-label', `${screen.title}. ${words(screen.board ? 'board' : 'page')}`);
    moveTo(board, screen.board ?? [0, 0, 1, 1]);
    cursorKeys.hidden = !screen.board;
    keys.forEach((name, index) => setText(cursorKeys.children[index], words(name)));

    const lines = element('lines', HTMLElement);
    while (lines.children.length > screen.lines.length) lines.lastChild?.remove();
    screen.lines.forEach((line, index) =>
      setText(lines.children[index] ?? lines.appendChild(document.createElement('li')), line),
    );
    this.#showControls(screen.controls);
    for (const part of /** @type {const} */ (['move', 'cursor', 'note', 'message']))
      setText(element(part, HTMLElement), screen[part]);
    if (document.activeElement === document.body) board.focus();
  }
}
