import { attached } from '../../attached.ts'

/** A cache that lives as long as the context that it is asked for, so that nothing is shared between plugins or tests. */
export function perContext<Cache>(make: () => Cache): (context: object) => Cache {
  const caches = attached<object, Cache>()
  return (context) => {
    const cache = caches.get(context) ?? make()
    caches.set(context, cache)
    return cache
  }
}
