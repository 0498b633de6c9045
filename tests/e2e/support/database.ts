/** Runs in the page. With a dump, puts its rows in; without, returns one. Bytes travel as lists of numbers. */
async function visit(dump) {
  const settled = (request) =>
    new Promise((done, failed) => Object.assign(request, { onsuccess: () => done(request.result), onerror: failed }));
  const database = await settled(indexedDB.open('window-seat'));
  const names = [...database.objectStoreNames];
  const tx = database.transaction(names, 'readwrite');
  const done = new Promise((resolve, reject) => Object.assign(tx, { oncomplete: resolve, onabort: reject }));
  const stores = {};
  // The app's copy of the finishes would not know of these plays.
  if (dump?.stores.plays) tx.objectStore('results').clear();
  for (const name of names) {
    const store = tx.objectStore(name);
    for (const [key, row] of dump?.stores[name] ?? []) {
      store.put(row.bytes ? { ...row, bytes: new Uint8Array(row.bytes).buffer } : row, store.keyPath ? undefined : key);
    }
    // The copy of the finishes is disposable, and is made in the background.
    if (dump || name === 'results') continue;
    const [keys, rows] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
    // A checkpoint is disposable, and no part of the format.
    const plain = (row) => {
      if (row.bytes) return { ...row, bytes: [...new Uint8Array(row.bytes)] };
      return row.checkpoint ? { id: row.id, setup: row.setup } : row;
    };
    stores[name] = keys.map((key, index) => [key, plain(rows[index])]);
  }
  await done;
  database.close();
  return { version: database.version, stores };
}

/** Holds up every save until the page closes, as a slow disk might. */
export const stallSaving = (page) =>
  page.evaluate(async () => {
    const opening = indexedDB.open('window-seat');
    await new Promise((opened) => (opening.onsuccess = opened));
    // Every save needs one of these stores, and opening a play needs neither.
    const tx = opening.result.transaction(['results', 'meta'], 'readwrite');
    const spin = () => (tx.objectStore('meta').count().onsuccess = spin);
    spin();
  });

export const dumpDatabase = (page) => page.evaluate(visit, undefined);

/** `stores` holds [key, row] pairs by store. The app must have made the database already. */
export const putRows = (page, stores) => page.evaluate(visit, { stores });
