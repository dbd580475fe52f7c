export interface Attached<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: Value): void
}

/**
 * As a `WeakMap`, for values as large as a plan: V8 may mark a `WeakMap`'s values while the event loop stands still.
 * A value is a hidden property of its key, which copies and comparisons leave out.
 */
export function attached<Key extends object, Value>(): Attached<Key, Value> {
  const name = Symbol('attached')
  return {
    get: (key) => Reflect.get(key, name) as Value | undefined,
    set: (key, value) => void Object.defineProperty(key, name, { value, writable: true }),
  }
}
