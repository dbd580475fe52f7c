import { commandsOf, withCommands } from '../../checks.ts'
import { recentPlan } from '../../read/recent.ts'
import { FileError } from '../files/file-error.ts'
import { withLock } from '../files/lock.ts'
import { keepAttested } from '../plans/edit-plan.ts'
import { PLAN_FILE, type PlanLocation, writablePath } from '../plans/location.ts'
import { readTokens } from '../plans/mode.ts'
import { openPlan, readPlanText } from '../plans/open-plan.ts'
import type { OpenedPlan } from '../plans/opened-plan.ts'
import type { PlanContext } from '../plans/plan-context.ts'
import { noteProgress } from '../proof/note-progress.ts'
import { writeAttestation } from './attestation.ts'
import type { DiffLine } from './diff-lines.ts'
import { scopeDiff } from './scope-diff.ts'
import { anchorSeal, type Seal, seals } from './seal-store.ts'
import { keysOfText } from './sealed-plan.ts'
import { withoutStall } from '../thread/without-stall.ts'

export interface SealOptions extends Partial<Pick<Seal, 'gate' | 'notes' | 'proposal' | 'origin'>> {
  by: 'user' | 'planner' | 'init'
  /** The user reviewed the whole plan with its commands, and turned these off. */
  without?: string[]
  /** The user saw only what changed. */
  amends?: boolean
}

/** The seal of a text. What is not given is kept from the earlier one. */
export function nextSeal(earlier: Seal | undefined, text: string, options: SealOptions): Seal {
  const { by, without, amends } = options
  const plan = recentPlan(text)
  const sealed = earlier?.by === 'template' || earlier?.by === 'attestation' ? undefined : earlier
  const before = sealed && recentPlan(sealed.text)
  // What an earlier seal left out stays out, until a review lists it.
  const allowed = new Set(before && commandsOf(withCommands(before, sealed.commands)))
  const off = new Set(without ?? (before && commandsOf(before).filter((command) => !allowed.has(command))))
  return {
    id: earlier?.id,
    by,
    text,
    first: sealed?.first ?? (sealed?.text === text ? undefined : sealed?.text),
    at: Date.now(),
    gate: options.gate ?? earlier?.gate ?? false,
    notes: options.notes ?? earlier?.notes,
    proposal: options.proposal ?? earlier?.proposal,
    origin: options.origin ?? earlier?.origin,
    commands: commandsOf(plan).filter((command) => !off.has(command)),
    unread: (amends && (sealed?.by !== 'user' || sealed.unread)) || undefined,
    keys: sealed && keysOfText(sealed.text, text, sealed.keys),
  }
}

/** Seals text that the user accepted or the planner wrote. Never pass it text found on disk unless the user asked. */
export async function sealPlan(
  context: PlanContext,
  location: PlanLocation,
  text: string,
  options: SealOptions,
): Promise<void> {
  await anchorSeal(context, location)
  await seals.update(context.stateDir, location.file, (earlier) =>
    withoutStall(context, () => nextSeal(earlier, text, options)),
  )
  await noteProgress(
    context,
    await withoutStall(context, () => openPlan(context, location)),
    options.by === 'user' && !options.amends ? 'accepted' : 'model',
  )
}

/**
 * Seals the file as it stands, which lets its checks run: for the user's own request only. Given the `sha256`
 * of the version that the user saw, it refuses any other. `diff` is the change of scope that was accepted.
 */
export async function attestPlan(
  context: PlanContext,
  location: PlanLocation,
  { sha256 }: { sha256?: string } = {},
): Promise<{ plan: OpenedPlan; diff: DiffLine[] }> {
  return withLock(writablePath(location, PLAN_FILE), async () => {
    const before = await withoutStall(context, () => openPlan(context, location))
    const text = before.fileText ?? readPlanText(location.file)
    if (sha256 !== undefined && sha256 !== before.sha256) {
      throw new FileError({ code: 'changed-unseen', path: location.file })
    }
    const tokens = readTokens(location)
    await writeAttestation(location, text)
    // Accepting a change of scope must not also accept that `.mode` went missing.
    await sealPlan(context, location, text, {
      by: 'user',
      gate: tokens.length > 0 ? tokens.includes('gate') : undefined,
    })
    return withoutStall(context, () => ({ plan: openPlan(context, location), diff: scopeDiff(before) }))
  })
}

/** Seals a draft that has been filled in. Call it when work on it begins; any other plan is left as it is. */
export async function settleDraft(context: PlanContext, location: PlanLocation): Promise<OpenedPlan> {
  const draft = openPlan(context, location)
  if (draft.trust !== 'draft' || draft.unfilled) return draft
  await anchorSeal(context, location)
  await seals.update(context.stateDir, location.file, (seal) =>
    seal && seal.by !== 'template' ? seal : nextSeal(seal, draft.text, { by: 'init', gate: draft.gated }),
  )
  return keepAttested(context, openPlan(context, location))
}
