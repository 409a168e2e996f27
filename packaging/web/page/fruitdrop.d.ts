// Emscripten writes fruitdrop.js, which this describes.
import type { FromGame, Game } from './game.js';

export default function createGame(options: {
  wasmBinary: Uint8Array | undefined;
  preRun: ((game: Game) => void)[];
  onMessage(message: FromGame): void;
  onRows(bytes: Uint8Array, width: number, height: number, firstRow: number): void;
  onAbort(cause: unknown): void;
}): Promise<Game>;
