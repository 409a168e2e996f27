// The page's own elements, and its own few words. All other text comes from the game.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`the page has no ${id}`);
  return found;
}

const english = {
  loading: 'Loading',
  noThreads:
    'Fruit Drop cannot run here, because the browser allows it no threads. It needs an https address, and a window in which sites may store data.',
  noStorage: 'This browser does not let Fruit Drop store anything, so your progress will be lost. Settings can make a backup.',
  noDownload: 'The game could not be downloaded. Check your connection.',
  otherTab: 'Fruit Drop is now open in another tab. Your progress is there.',
  closed: 'Your progress is saved.',
  failed: 'Fruit Drop has stopped:',
  playHere: 'Play here',
  startAgain: 'Start Fruit Drop again',
  copy: 'Copy this text:',
  paste: 'Paste the game or the code here:',
  done: 'Done',
  tooLarge: 'That file is too large to open.',
  board: 'Board. The arrow keys move the cursor, Space plays, and Tab goes to the buttons.',
  page: 'The arrow keys and Tab move between the buttons.',
  Left: 'Cursor left',
  Right: 'Cursor right',
  Up: 'Cursor up',
  Down: 'Cursor down',
  Space: 'Play at the cursor',
  previous: 'previous',
  next: 'next',
};

/** @type {Record<string, typeof english>} */
const languages = {
  en: english,
  de: {
    loading: 'Lädt',
    noThreads:
      'Fruit Drop kann hier nicht laufen, weil der Browser keine Threads erlaubt. Es braucht eine https-Adresse und ein Fenster, in dem Seiten Daten speichern dürfen.',
    noStorage: 'Dieser Browser lässt Fruit Drop nichts speichern, dein Fortschritt geht verloren. In den Einstellungen kannst du ihn sichern.',
    noDownload: 'Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.',
    otherTab: 'Fruit Drop ist jetzt in einem anderen Tab geöffnet. Dein Fortschritt ist dort.',
    closed: 'Dein Fortschritt ist gespeichert.',
    failed: 'Fruit Drop wurde beendet:',
    playHere: 'Hier spielen',
    startAgain: 'Fruit Drop neu starten',
    copy: 'Kopiere diesen Text:',
    paste: 'Füge das Spiel oder den Code hier ein:',
    done: 'Fertig',
    tooLarge: 'Diese Datei ist zu groß.',
    board: 'Brett. Die Pfeiltasten bewegen den Cursor, die Leertaste spielt, Tab führt zu den Knöpfen.',
    page: 'Die Pfeiltasten und Tab wechseln zwischen den Knöpfen.',
    Left: 'Cursor nach links',
    Right: 'Cursor nach rechts',
    Up: 'Cursor nach oben',
    Down: 'Cursor nach unten',
    Space: 'Am Cursor spielen',
    previous: 'zurück',
    next: 'weiter',
  },
  es: {
    loading: 'Cargando',
    noThreads:
      'Fruit Drop no puede funcionar aquí, porque el navegador no permite hilos. Necesita una dirección https y una ventana en la que los sitios puedan guardar datos.',
    noStorage: 'Este navegador no deja que Fruit Drop guarde nada, así que perderás tu progreso. En Ajustes puedes hacer una copia.',
    noDownload: 'No se pudo descargar el juego. Comprueba tu conexión.',
    otherTab: 'Fruit Drop está abierto ahora en otra pestaña. Tu progreso está allí.',
    closed: 'Tu progreso está guardado.',
    failed: 'Fruit Drop se ha detenido:',
    playHere: 'Jugar aquí',
    startAgain: 'Volver a abrir Fruit Drop',
    copy: 'Copia este texto:',
    paste: 'Pega aquí la partida o el código:',
    done: 'Hecho',
    tooLarge: 'Ese archivo es demasiado grande.',
    board: 'Tablero. Las flechas mueven el cursor, Espacio juega y Tab lleva a los botones.',
    page: 'Las flechas y Tab pasan de un botón a otro.',
    Left: 'Cursor a la izquierda',
    Right: 'Cursor a la derecha',
    Up: 'Cursor arriba',
    Down: 'Cursor abajo',
    Space: 'Jugar en el cursor',
    previous: 'anterior',
    next: 'siguiente',
  },
};

// The page starts in the browser's language, and then follows the game's.
document.documentElement.lang =
  navigator.languages.map((tag) => tag.split('-')[0]).find((code) => code in languages) ?? 'en';

/** @param {keyof typeof english} key */
export function words(key) {
  return (languages[document.documentElement.lang] ?? english)[key];
}

/**
 * Shows a line above the game. An empty text takes it away.
 * @param {string} text
 */
export function warn(text) {
  Object.assign(element('warning', HTMLElement), { textContent: text, hidden: !text });
}
