// In the tables' worker: notes when each move is saved.
() => {
  const put = IDBObjectStore.prototype.put;
  self.saves = [];
  IDBObjectStore.prototype.put = function (table) {
    if (!table.parts) return put.call(this, table);
    self.parts = table.parts;
    self.saves.push([Object.keys(table.parts).filter((name) => name.startsWith("move")).length, performance.now()]);
    return put.call(this, table);
  };
}
