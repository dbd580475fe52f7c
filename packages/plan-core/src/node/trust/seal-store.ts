import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { recentScope } from '../../read/recent.ts'
import type { KeptKeys } from '../../step-keys.ts'
import { type JsonStore, jsonStore } from '../files/json-store.ts'
import { entryAt } from '../files/real-path.ts'
import type { PlanLocation } from '../plans/location.ts'
import type { PlanContext } from '../plans/plan-context.ts'
import { type Label, readLabel, updateLabel } from '../plans/plan-label.ts'

/** The one record of what was approved. Scopes are derived when compared, so a better reader never breaks a seal. */
export interface Seal {
  /**
   * - `user`, `planner`, `init`: sealed, by approval or attestation, by the planner, or by filling in a template.
   * - `template`: a fresh template, open until work on it begins.
   * - `attestation`: no seal, only the text that last matched the attestation file, kept to tell ticks from scope.
   */
  by: 'user' | 'planner' | 'init' | 'template' | 'attestation'
  text: string
  /** The text as it was first sealed, once it has been changed. */
  first?: string
  gate: boolean
  /** Epoch milliseconds. */
  at: number
  /** The plan's id, under which its results and runs are stored. Absent: the path of its file is. */
  id?: string
  /** The id that it was proposed under. */
  proposal?: string
  /** The commands that may run. Absent in the first release's seals, which allow those of `Check` fields. */
  commands?: string[]
  /** The user accepted a change to it, but never read the whole. */
  unread?: boolean
  keys?: KeptKeys
  /** What the user wrote when approving it. */
  notes?: string
  /** SHA-256 of the text that the plan was created from. */
  origin?: string
}

/** By the path where the plan's file was last seen. */
export const seals: JsonStore<Seal> = jsonStore<Seal>(
  'seals',
  1,
  z.object({
    by: z.enum(['user', 'planner', 'init', 'template', 'attestation']),
    text: z.string(),
    first: z.string().optional(),
    gate: z.boolean(),
    at: z.number(),
    id: z.string().optional(),
    proposal: z.string().optional(),
    commands: z.array(z.string()).optional(),
    unread: z.boolean().optional(),
    keys: z.record(z.string(), z.string()).optional(),
    notes: z.string().optional(),
    origin: z.string().optional(),
  }),
)

/** That path, by the mark in the plan's label, which moves with its folder. */
const lastSeen = jsonStore('plan-paths', 1, z.object({ file: z.string(), project: z.string() }))

/**
 * The seal of a plan that has moved here. A copy has none: its original is still in place, or that one's project is,
 * perhaps on another branch.
 */
export function movedSeal(
  { stateDir }: PlanContext,
  { projectDir }: PlanLocation,
  { mark }: Label,
): Seal | undefined {
  const { file, project = projectDir } =
    (mark === undefined ? undefined : lastSeen.read(stateDir, mark)) ?? {}
  if (file === undefined || entryAt(file) || (project !== projectDir && entryAt(project))) return undefined
  const seal = seals.read(stateDir, file)
  return seal && { id: file, ...seal }
}

/** Makes a plan's seal follow its folder from here on. */
export async function anchorSeal(context: PlanContext, location: PlanLocation): Promise<void> {
  const { stateDir } = context
  const label = readLabel(location)
  const mark = label.mark ?? randomUUID()
  const earlier = lastSeen.read(stateDir, mark)?.file
  const moved = movedSeal(context, location, label)
  if (earlier !== undefined && !moved) return
  if (moved) await seals.update(stateDir, location.file, (own) => own ?? moved)
  await lastSeen.update(stateDir, mark, () => ({ file: location.file, project: location.projectDir }))
  if (earlier !== undefined) await seals.remove(stateDir, earlier)
  if (label.mark === undefined) await updateLabel(location, (now) => ({ ...now, mark }))
}

/** A seal that lists its commands also protects those that were found in prose. */
export function sealedScope(text: string, seal: Seal | undefined): string {
  return recentScope(text, seal?.commands !== undefined)
}
