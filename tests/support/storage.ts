/** A `localStorage` for Node. Like the real one, it lists its items as its own keys. */
export function memoryStorage(quota = Infinity) {
  const items: Record<string, string> = {};
  const size = (entries: Record<string, string>) => Object.entries(entries).flat().join('').length;
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem(key: string, value: string) {
      if (size({ ...items, [key]: value }) > quota)
        throw new DOMException('', 'QuotaExceededError');
      items[key] = value;
    },
    removeItem: (key: string) => delete items[key],
  }) as Storage;
}
