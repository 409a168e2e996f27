// Starts the game, and passes its messages to the other parts of the page. docs/developer/web.md tells how they fit.
import { BackButton } from './back.js';
import { pageFacts, showRows, watchInput } from './canvas.js';
import { element, warn, words } from './dom.js';
import { Exchange } from './exchange.js';
import createGame from './fruitdrop.js';
import { Mirror } from './mirror.js';
import { download, writeFile } from './packs.js';
import { StoredFolder, claimProfile, dataHome } from './storage.js';

const programFolder = '/game';

/**
 * Covers the game with a reason, and a button that starts it again.
 * @param {string} reason
 * @param {string} label
 */
function showStopped(reason, label = words('startAgain')) {
  element('mirror', HTMLElement).hidden = element('progress', HTMLElement).hidden = true;
  element('cover', HTMLElement).hidden = false;
  element('reason', HTMLElement).textContent = reason;
  const again = element('play-here', HTMLButtonElement);
  Object.assign(again, { hidden: false, textContent: label, onclick: () => location.reload() });
  again.focus();
}

/**
 * Threads need two headers that only the service worker adds, so a first visit loads the page once more. Returns
 * whether the game can start.
 */
async function getThreads() {
  const serving = navigator.serviceWorker?.register('service-worker.js');
  if (crossOriginIsolated) {
    // Offline, the browser cannot look for a newer version, which is no fault.
    serving?.then((registration) => registration.update()).catch(() => {});
    history.replaceState(null, '');
    return true;
  }
  const registration = await serving?.catch(() => undefined);
  if (!registration || history.state === 'reloaded') {
    history.replaceState(null, '');
    showStopped(words('noThreads'));
    return false;
  }
  const installing = registration.installing;
  installing?.addEventListener('statechange', () => installing.state === 'redundant' && showStopped(words('noThreads')));
  await navigator.serviceWorker.ready;
  history.replaceState('reloaded', '');
  location.reload();
  return false;
}

class Page {
  /** @type {StoredFolder | undefined} */
  #folder;
  #hasScreen = false;
  #isLeaving = false;
  #hasFailedToSave = false;
  #closing = Promise.withResolvers();
  #mirror = new Mirror((message) => this.#send(message));
  #back = new BackButton((message) => this.#send(message));
  #exchange;

  /** @param {import('./game.js').Game} game */
  constructor(game) {
    this.game = game;
    this.#exchange = new Exchange(game.FS, (message) => this.#send(message));
  }

  async start() {
    try {
      await claimProfile(() => this.#leave(), () => (this.#folder = undefined));
      this.#folder = await StoredFolder.open(this.game.FS);
    } catch {
      warn(words('noStorage'));
    }
    this.#post(pageFacts());
    this.game.callMain();
    for (const leaving of ['pagehide', 'visibilitychange']) addEventListener(leaving, () => this.#save());
  }

  /** @param {import('./game.js').FromGame} message */
  take(message) {
    if (message.type === 'screen') this.#show(message);
    if (message.type === 'copy') this.#exchange.copy(message.text);
    if (message.type === 'paste') this.#exchange.paste();
    if (message.type === 'chooseFile') this.#exchange.chooseFile();
    if (message.type === 'download') this.#exchange.download(message.path);
    if (message.type === 'closed') this.close(message.text);
    // A browser may refuse full screen, and the game then stays as it is.
    if (message.type === 'fullScreen')
      (message.on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  }

  /** @param {string} failure */
  async close(failure) {
    await this.#save();
    const isSaved = this.#folder && !this.#hasFailedToSave;
    const reason = this.#isLeaving ? words('otherTab') : isSaved ? words('closed') : '';
    this.#folder = undefined;
    this.#closing.resolve(undefined);
    showStopped(failure ? `${words('failed')} ${failure}` : reason, words(this.#isLeaving ? 'playHere' : 'startAgain'));
  }

  /** @param {object} message */
  #post(message) {
    const json = this.game.stringToNewUTF8(JSON.stringify(message));
    this.game._game_take_message(json);
    this.game._free(json);
  }

  /** @param {object} message */
  #send(message) {
    if (this.#hasScreen) this.#post(message);
  }

  /** The game draws a frame after each write, so saving at each screen misses nothing. */
  async #save() {
    try {
      await this.#folder?.save();
      if (this.#hasFailedToSave) warn('');
      this.#hasFailedToSave = false;
    } catch {
      this.#hasFailedToSave = true;
      warn(words('noStorage'));
    }
  }

  /** @param {import('./game.js').Screen} screen */
  #show(screen) {
    if (!this.#hasScreen) this.#openUp();
    this.#mirror.show(screen);
    this.#back.follow(screen);
    this.#save();
  }

  #openUp() {
    this.#hasScreen = true;
    if (this.#isLeaving) return this.#send({ type: 'quit' });
    element('cover', HTMLElement).hidden = true;
    watchInput((message) => this.#send(message));
    this.#exchange.openLink();
    // Without a connection the game plays on in silence, and a later visit fetches the sound.
    this.#addPack('sounds')
      .then(() => this.#addPack('music'))
      .catch(() => {});
  }

  /** @param {string} name */
  async #addPack(name) {
    for (const [path, bytes] of await download(name)) writeFile(this.game.FS, `${programFolder}/${path}`, bytes);
    this.#send({ type: 'sound' });
  }

  /** Another tab wants the profile. A game that has not yet shown a screen quits as soon as it has. */
  async #leave() {
    this.#isLeaving = true;
    this.#send({ type: 'quit' });
    await this.#closing.promise;
  }
}

async function run() {
  const progress = element('progress', HTMLProgressElement);
  progress.setAttribute('aria-label', words('loading'));
  if (!(await getThreads())) return;
  const files = await download('game', (share) => (progress.value = share)).catch(() => undefined);
  if (!files) return showStopped(words('noDownload'));

  const environment = { XDG_DATA_HOME: dataHome, LANG: 'en', LANGUAGE: navigator.languages.join(':') };
  const game = await createGame({
    wasmBinary: files.get('fruitdrop.wasm'),
    preRun: [(starting) => Object.assign(starting.ENV, environment)],
    onMessage: (message) => page.take(message),
    onRows: showRows,
    onAbort: (cause) => page.close(String(cause)),
  });
  files.delete('fruitdrop.wasm');
  for (const [path, bytes] of files) writeFile(game.FS, `${programFolder}/${path}`, bytes);
  game.FS.mkdirTree(dataHome);
  // The game finds its files from the path of its program, as on Linux.
  game.FS.symlink(`${programFolder}/fruitdrop`, '/proc/self/exe');
  const page = new Page(game);
  await page.start();
}

run().catch((error) => showStopped(`${words('failed')} ${error}`));
