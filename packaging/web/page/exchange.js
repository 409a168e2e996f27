// Brings text, links and files in and out, by the browser's own means.
import { element, warn, words } from './dom.js';
import { writeFile } from './packs.js';

const dialog = element('clipboard', HTMLDialogElement);
const field = element('clipboard-text', HTMLTextAreaElement);
/** The game refuses a text of more than a mebibyte, so it is sent just enough of a longer one to do that. */
const longestText = 2 ** 20 + 1;
const largestFile = 200 * 2 ** 20;

/**
 * Where the browser keeps the clipboard to itself, the player copies from a field or pastes into it.
 * @param {string} label
 * @param {string} text
 * @returns {Promise<string>}
 */
function askByDialog(label, text) {
  element('clipboard-label', HTMLElement).textContent = label;
  element('clipboard-done', HTMLElement).textContent = words('done');
  Object.assign(field, { value: text, readOnly: text !== '' });
  dialog.returnValue = '';
  dialog.showModal();
  field.select();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue ? field.value : '')));
}

export class Exchange {
  /**
   * @param {import('./game.js').Files} disk
   * @param {import('./game.js').Send} send
   */
  constructor(disk, send) {
    this.disk = disk;
    this.send = send;
    const chooser = element('file', HTMLInputElement);
    chooser.addEventListener('change', () => this.#openFile(chooser.files?.[0]).then(() => (chooser.value = '')));
    addEventListener('paste', (event) => dialog.open || this.#take(event.clipboardData));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.#take(event.dataTransfer);
    });
    addEventListener('hashchange', () => this.openLink());
  }

  /** The code is taken out of the address, so that a reload goes on with the player's game. */
  openLink() {
    const code = location.hash.slice(1);
    if (code === '') return;
    history.replaceState(null, '', location.pathname + location.search);
    this.#openText(new URLSearchParams(`code=${code}`).get('code') ?? '');
  }

  /** @param {string} text */
  async copy(text) {
    await navigator.clipboard.writeText(text).catch(() => askByDialog(words('copy'), text));
  }

  async paste() {
    this.#openText(await navigator.clipboard.readText().catch(() => askByDialog(words('paste'), '')));
  }

  chooseFile() {
    element('file', HTMLInputElement).click();
  }

  /** @param {string} path */
  download(path) {
    const href = URL.createObjectURL(new Blob([this.disk.readFile(path)], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: path.slice(path.lastIndexOf('/') + 1) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {DataTransfer | null} data */
  #take(data) {
    if (data?.files[0]) this.#openFile(data.files[0]);
    else this.#openText(data?.getData('text') ?? '');
  }

  /** @param {string} text */
  #openText(text) {
    if (text.trim() !== '') this.send({ type: 'text', text: text.slice(0, longestText).toWellFormed() });
  }

  /** @param {File | undefined} file */
  async #openFile(file) {
    if (!file) return;
    warn(file.size > largestFile ? words('tooLarge') : '');
    if (file.size > largestFile) return;
    const path = `/tmp/${file.name.toWellFormed()}`;
    writeFile(this.disk, path, new Uint8Array(await file.arrayBuffer()));
    this.send({ type: 'file', text: path });
  }
}
