// A browser with `localStorage` and IndexedDB, each of whose tabs has modules of its own.
import { build } from "esbuild";
import * as fake from "fake-indexeddb";
import * as engine from "../../../www/engine/index.ts";
import * as maker from "../../../www/engine/maker.ts";
import * as runs from "../../../www/engine/runs.ts";
import { profile } from "../../../www/storage/profile.ts";
import { openApp } from "./app.js";
import { newStorage, storedIn } from "./storage.js";
import { makerWasm } from "./wasm.js";

await maker.loadMaker(makerWasm());

const MODULES = [
  "tests/unit/support/shell.js",
  ...["core/actions/saved-games", "features/journey/progress"].map((name) => `www/${name}.ts`),
  ...["packs/actions", "friends/entering"].map((name) => `www/features/${name}.ts`),
  ...["maker/maker", "maker/level", "maker/stored-levels", "embed/form"].map(
    (name) => `www/pages/${name}.ts`,
  ),
];
const { outputFiles } = await build({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}";`).join(""),
    resolveDir: ".",
  },
  bundle: true,
  format: "cjs",
  platform: "node",
  external: ["*/engine/index.ts", "*/engine/maker.ts", "*/engine/runs.ts"],
  loader: { ".css": "empty" },
  write: false,
});
const CLASSES = new Map(Object.entries(fake).filter(([name]) => name.startsWith("IDB")));
const GLOBALS = ["module", "require", "localStorage", "indexedDB", "BroadcastChannel"];
const evaluate = new Function(...GLOBALS, ...CLASSES.keys(), outputFiles[0].text);

export const nextTurn = () => new Promise(setImmediate);

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Browser {
  tabs = new Set();
  /** What the database does with a write: `keeps` it, is `full`, or `forgets` it in silence. */
  database = "keeps";
  #factory = new fake.IDBFactory();
  #channels = new Set();
  #news = 0;

  constructor(entries = {}, { hasDatabase = true } = {}) {
    Object.assign(this, { storage: newStorage(entries), hasDatabase });
  }

  /** As `openApp`, with the tab's own `modules`, and `close` to end it wherever it has got to. */
  async open(options = {}, request = {}) {
    const tab = this.begin();
    await tab.modules.profile.open();
    Object.assign(tab, openApp(options, request, tab.modules));
    tab.modules.profile.follow(() => tab.actions.applySettings(), tab.signal);
    return tab;
  }

  /** A tab whose scripts have run, and which has yet to open its profile. */
  begin() {
    const [module, life, transactions] = [{}, new AbortController(), new Set()];
    const { signal } = life;
    const isOpen = () => !signal.aborted;
    const localStorage = new Proxy(this.storage, {
      get: (storage, name) => (isOpen() || name === "getItem" ? storage[name] : () => {}),
    });
    const indexedDB = this.hasDatabase ? this.#connector(signal, transactions) : undefined;
    const require = (path) =>
      ({ engine, maker, runs })[/(maker|runs)\.ts/.exec(path)?.[1] ?? "engine"];
    const classes = CLASSES.values();
    evaluate(module, require, localStorage, indexedDB, this.#channelClass(signal), ...classes);
    const tab = { modules: module.exports, signal };
    tab.close = () => {
      life.abort();
      this.tabs.delete(tab);
      for (const transaction of transactions) {
        // One that has been committed is out of the page's hands.
        if (!transaction.isCommitted && transaction._state !== "finished") transaction.abort();
      }
      tab.model?.match?.free();
      // Its timers outlive it here, and must find nothing to wake.
      if (tab.model) tab.model.match = tab.model.status = undefined;
    };
    this.tabs.add(tab);
    return tab;
  }

  #connector(signal, transactions) {
    const watch = (connection) => {
      connection.transaction = (...parameters) => {
        if (signal.aborted) throw new Error("the tab has closed");
        const transaction = fake.IDBDatabase.prototype.transaction.apply(connection, parameters);
        if (parameters[1] !== "readwrite") return transaction;
        transactions.add(transaction);
        transaction.addEventListener("complete", () => transactions.delete(transaction));
        transaction.commit = () => Object.assign(transaction, { isCommitted: true });
        for (const name of parameters[0].includes("shelves") ? ["shelves"] : []) {
          const store = transaction.objectStore(name);
          if (this.database === "forgets") store.put = (_, key) => store.get(key);
          if (this.database !== "full") continue;
          store.put = () => {
            throw new DOMException("full", "QuotaExceededError");
          };
        }
        return transaction;
      };
    };
    return {
      open: (...parameters) => {
        const request = this.#factory.open(...parameters);
        request.addEventListener("success", () => watch(request.result));
        return request;
      },
    };
  }

  #channelClass(signal) {
    const browser = this;
    return class {
      constructor() {
        browser.#channels.add(this);
        signal.addEventListener("abort", () => browser.#channels.delete(this));
      }

      postMessage(data) {
        for (const other of browser.#channels) {
          if (other === this) continue;
          browser.#news++;
          setImmediate(() => {
            browser.#news--;
            other.onmessage({ data });
          });
        }
      }
    };
  }

  /** Resolves when every tab has written all that it can, and has heard from the others. */
  async settled() {
    do {
      await nextTurn();
      for (const { modules } of this.tabs) await modules.profile.settled();
    } while (this.#news);
    for (const { modules } of this.tabs) await modules.profile.settled();
  }

  /** The records of one kind in the database, by id, read without the app's help. */
  async inDatabase(kind) {
    if (!(await this.#factory.databases()).length) return new Map();
    const connection = await answerTo(this.#factory.open("tanchi"));
    const range = fake.IDBKeyRange.bound(`${kind}:`, `${kind};`);
    const shelves = await answerTo(
      connection.transaction("shelves").objectStore("shelves").getAll(range),
    );
    connection.close();
    return new Map(shelves.flatMap((shelf) => [...shelf]));
  }

  /** Those that would outlast the visit, wherever they are. */
  async stored(kind) {
    const all = await this.inDatabase(kind);
    const merge = profile.kinds.find(({ name }) => name === kind)?.merge;
    for (const [id, value] of storedIn(this.storage, kind))
      all.set(id, merge && value && all.has(id) ? merge(all.get(id), value) : value);
    return [...all].filter(([, value]) => value !== null);
  }
}

export const exportOf = async ({ modules }) =>
  JSON.parse(await (await modules.exportFile()).text());
