import {
  allWork,
  carryProgress,
  type Plan,
  replaceTexts,
  type TextEdit,
  type Work,
} from '@dsh-plans/plan-core'
import { recentPlan } from '@dsh-plans/plan-core/node/plans'

function finishedWork({ phases }: Plan): Work[] {
  return phases
    .flatMap((phase): Work[] => (phase.steps.length > 0 ? phase.steps : [phase]))
    .filter(({ status }) => status === 'complete')
}

// Inserting a phase renumbers those after it.
const unnumbered = (title: string): string => title.replace(/^\p{L}* ?\d+ ?[:：.)—–-]\s*/u, '')

/** The file with the edits made, unticks included. Throws if that would lose work that is finished. */
export function amended(fileText: string, edits: readonly TextEdit[], current: { plan: Plan }): string {
  const edited = replaceTexts(fileText, edits)
  // Onto itself, so that a finished phase with a new or unticked step is open again.
  const text = carryProgress(edited, edited)
  const kept = allWork(recentPlan(text).phases)
  const [ids, titles] = [
    new Set(kept.map(({ id }) => id)),
    new Set(kept.map(({ title }) => unnumbered(title))),
  ]
  const lost = finishedWork(current.plan).find(
    ({ id, title }) => !(id && ids.has(id)) && !titles.has(unnumbered(title)),
  )
  if (lost)
    throw new Error(
      `An amendment keeps finished work, but this one drops or renames ${JSON.stringify(lost.title)}.`,
    )
  return text
}
