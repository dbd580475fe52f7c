import { checkShellNote } from './check-shell.ts'
import type { Host } from './host.ts'
import { isPlanning } from './plan-mode.ts'
import { addPromptSection } from './prompt.ts'

export const PLAN_GUIDANCE = `If the request leaves a real choice open, ask before you plan. Once approved, your plan is tracked step by step, in place of todo_write, so write it as:
## Goal
### Phase 1: <title>
- [ ] <step>
  - **Id:** <short-id>
  - **Files:** \`<paths it changes>\`
  - **Depends on:** <ids, or none; left out, all earlier steps>
  - **Size:** <small, for an edit of a few lines>
  - **Done when:** <what can be observed>
  - **Check:** \`<command that exits 0 only when the step is done>\`
- **Status:** pending
## Verification
- \`<the project's real test command>\`
Give each step "Done when"; the other fields are optional. A step may go to a worker who cannot see this conversation, so put what it needs in the plan. Approval lets the commands run, and they must all still pass at the end, so keep them quick and harmless.`

/** Tells the model, in Plan mode only, how to write a plan that can be tracked. One plugin should do so at a time. */
export function addPlanGuidance(host: Host, applies: () => boolean): void {
  addPromptSection(host, {
    name: `${host.id}:plan-format`,
    offset: 1,
    text: (agent) =>
      applies() ? `${isPlanning(host, agent) ? PLAN_GUIDANCE : ''}\n${checkShellNote(host)}`.trim() : '',
  })
}
