import type { Status, Work } from './plan.ts'

/** Whether there is still something to do: anything but complete or skipped. */
export function isOpen(status: Status): boolean {
  return status !== 'complete' && status !== 'skipped'
}

/** The status that a phase or step has by its parts alone. Untouched optional parts are left out. */
export function statusOfParts(parts: Pick<Work, 'status' | 'optional'>[]): Status {
  const isCounted = ({ optional, status }: Pick<Work, 'status' | 'optional'>): boolean =>
    !optional || !isOpen(status)
  const countsAll = !parts.some(isCounted)
  const statuses = new Set<Status>()
  for (const part of parts) if (countsAll || isCounted(part)) statuses.add(part.status)
  const open = [...statuses].filter(isOpen)
  if (open.length === 0) return statuses.has('complete') ? 'complete' : 'skipped'
  if (open.every((status) => status === 'blocked')) return 'blocked'
  if (statuses.has('complete') || open.includes('in_progress')) return 'in_progress'
  return open.every((status) => status === 'unknown') ? 'unknown' : 'pending'
}
