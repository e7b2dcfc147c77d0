// Where the tables are: on the server that sent this page, unless the app puts itself here.

/**
 * @typedef {object} Socket as much of a WebSocket as the page uses
 * @property {number} readyState
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/** The API lies beside the page, under whatever path that is served. @param {string} path */
const address = (path) => new URL(`api/${path}`, document.baseURI).href;

export const platform = {
  /** @param {string} path @param {RequestInit} options */
  request: (path, options) => fetch(address(path), options),
  /** @param {string} path @returns {Socket} */
  socket: (path) => new WebSocket(address(path).replace("http", "ws")),
  /** Whether there is a server, through which other devices can join. A static copy has none. */
  server: true,
  /** Whether a table that is open lives on this device, out of others' reach. @type {(id: string) => boolean} */
  keeps: () => false,
  /** Move an open table to this device, if nobody else has a part in it. @type {(id: string) => Promise<void>} */
  settle: async () => {},
  /** Move one that it keeps to the server, and give its id there. @type {(id: string) => Promise<string>} */
  share: async (id) => id,
  /** The app's part of the front page. @type {HTMLElement | null} */
  panel: null,
  /** The app's part of each menu. @type {(() => HTMLElement) | null} */
  menu: null,
};
