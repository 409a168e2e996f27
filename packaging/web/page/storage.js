// Keeps the game's data folder in IndexedDB, and lets only one tab at a time write to it.
import { writeFile } from './packs.js';

export const dataHome = '/data';
/** Each copy of the game on a host has data of its own. */
const name = `fruitdrop ${new URL('..', import.meta.url).pathname}`;

/**
 * Waits until this tab is the one that may play. The tab that has been playing is asked to save and stop first.
 * @param {() => Promise<void>} stop Called when another tab asks in its turn.
 * @param {() => void} forbidSaving Called if another tab has not waited for that, as when this one was frozen.
 */
export function claimProfile(stop, forbidSaving) {
  const patience = 5000;
  const channel = new BroadcastChannel(name);
  const ask = () => channel.postMessage('stop');
  // A tab that is itself still waiting cannot hear the question, so it is repeated.
  const asking = setInterval(ask, 250);
  ask();
  return new Promise((granted, refused) => {
    let isHeld = false;
    const hold = () => {
      isHeld = true;
      clearInterval(asking);
      granted(undefined);
      return new Promise((asked) => (channel.onmessage = asked)).then(stop);
    };
    /** @param {LockOptions} options */
    const request = (options) =>
      navigator.locks.request(name, options, hold).catch((error) => {
        if (isHeld) {
          forbidSaving();
          stop();
        } else if (options.signal?.aborted) {
          request({ steal: true });
        } else {
          clearInterval(asking);
          refused(error);
        }
      });
    request({ signal: AbortSignal.timeout(patience) });
  });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Emscripten leaves a file's time alone when it cuts the file short, so the size is needed to see every change.
 * @typedef {{ modified: number, size: number }} Stamp
 */

/**
 * @param {import('./game.js').Files} disk
 * @param {string} folder
 * @returns {Generator<[path: string, stamp: Stamp]>}
 */
function* filesIn(disk, folder) {
  for (const entry of disk.readdir(folder).filter((each) => each !== '.' && each !== '..')) {
    const path = `${folder}/${entry}`;
    const { mode, mtime, size } = disk.stat(path);
    if (disk.isDir(mode)) yield* filesIn(disk, path);
    else yield [path, { modified: mtime.getTime(), size }];
  }
}

export class StoredFolder {
  /**
   * Holds each stored file's stamp. It is null if the file may have changed again within that millisecond.
   * @type {Map<string, Stamp | null>}
   */
  #stored = new Map();

  /**
   * @param {IDBDatabase} database
   * @param {import('./game.js').Files} disk
   */
  constructor(database, disk) {
    this.database = database;
    this.disk = disk;
  }

  /**
   * Puts the stored files on the game's disk.
   * @param {import('./game.js').Files} disk
   */
  static async open(disk) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', { keyPath: 'path' });
    const folder = new StoredFolder(await answerTo(opening), disk);
    const files = await answerTo(folder.database.transaction('files').objectStore('files').getAll());
    for (const { path, bytes, modified } of files) {
      writeFile(disk, path, bytes);
      disk.utime(path, modified, modified);
      folder.#stored.set(path, { modified, size: bytes.length });
    }
    return folder;
  }

  /**
   * Stores what has changed, all or nothing. The game's thread cannot touch the disk while this reads it, so the files
   * are as a power cut would leave them, and SQLite recovers from that.
   * @returns {Promise<void>}
   */
  async save() {
    const now = Date.now();
    const present = new Map(filesIn(this.disk, dataHome));
    const changed = [...present].filter(([path, { modified, size }]) => {
      const stored = this.#stored.get(path);
      return stored?.modified !== modified || stored.size !== size;
    });
    const gone = [...this.#stored.keys()].filter((path) => !present.has(path));
    if (changed.length + gone.length === 0) return;

    const transaction = this.database.transaction('files', 'readwrite');
    const files = transaction.objectStore('files');
    for (const path of gone) files.delete(path);
    for (const [path, { modified }] of changed) files.put({ path, modified, bytes: this.disk.readFile(path) });
    this.#stored = new Map([...present].map(([path, stamp]) => [path, stamp.modified === now ? null : stamp]));
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => {
        // Whatever this was to store or delete is tried again by the next save.
        for (const path of [...gone, ...present.keys()]) this.#stored.set(path, null);
        reject(transaction.error);
      };
    });
  }
}
