// Makes the browser's Back close the page that is in front of the game, as Esc does.

/** While a page is in front, the history has an extra entry with this state for Back to leave. */
const inFront = 'page in front';

export class BackButton {
  #hasPage = false;

  /** @param {import('./game.js').Send} send */
  constructor(send) {
    addEventListener('popstate', () => {
      // A link to another game, and the browser's Forward, come here too.
      if (location.hash !== '' || history.state === inFront) return;
      if (this.#hasPage) send({ type: 'key', name: 'Escape', ctrl: false, shift: false, repeat: false });
      else history.back();
    });
  }

  /** @param {import('./game.js').Screen} screen */
  follow(screen) {
    this.#hasPage = !screen.board;
    if (this.#hasPage && history.state !== inFront) history.pushState(inFront, '');
  }
}
