// What the page and the game know of each other. src/web/browser.cpp is the other side.

export type Place = [x: number, y: number, width: number, height: number];

export interface Control {
  id: string;
  label: string;
  value: string;
  hasSteps: boolean;
  enabled: boolean;
  isChosen: boolean;
  place: Place;
}

export interface Screen {
  type: 'screen';
  language: string;
  title: string;
  lines: string[];
  controls: Control[];
  board: Place | null;
  cursor: string;
  move: string;
  note: string;
  message: string;
}

export type FromGame =
  | Screen
  | { type: 'copy' | 'closed'; text: string }
  | { type: 'download'; path: string }
  | { type: 'fullScreen'; on: boolean }
  | { type: 'paste' | 'chooseFile' };

export type Send = (message: { type: string } & Record<string, unknown>) => void;

export interface Files {
  mkdirTree(path: string): void;
  symlink(target: string, path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; mtime: Date; size: number };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, accessed: number, modified: number): void;
}

export interface Game {
  FS: Files;
  ENV: Record<string, string>;
  callMain(): void;
  stringToNewUTF8(text: string): number;
  _game_take_message(json: number): void;
  _free(pointer: number): void;
}
